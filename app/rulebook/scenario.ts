import { ownRule, type Rule } from './rulebook'

/** The rules that both systems share. `checks` says what one system rolls for a stunt, and what its stakes mean. */
export function scenarioRules(checks: string): Rule[] {
  return [
    ownRule(
      'R11',
      'Stunts of your own',
      'As their action, an able person may try anything that the game master allows. The game master names it, says whether it takes driving, agility, notice or grit, and sets a modifier or a DC. A pass and a failure may each bring ground gained or lost, a loss of control, damage or a lasting effect (R10). These befall the person, their vehicle or a target. Neither armor nor a save lessens the damage.',
      checks,
    ),
    ownRule(
      'R12',
      'Cues and complications',
      'A cue comes up when a round begins, when a vehicle goes out or, where there are distances, when the players’ vehicle reaches a place. It may have text to read aloud, bring in vehicles, reveal secrets and set a complication. The game master plays it, puts it off until the next round, or skips it. Vehicles that wait for a cue take no part until it is played. The pursuers are not stopped (R7) while a cue is due to bring in more for one that has gone out.',
      'A complication is a stunt (R11) that the road forces on someone in the players’ vehicle, and it costs no action. It falls to the driver or to a passenger, and to the other if there is no such person able. None comes unless the game master draws one or has set a cue for it, and none is drawn twice until the table is used up.',
    ),
    ownRule(
      'R13',
      'Gangs',
      'A gang is a number of vehicles, with their crews, that share one initiative and one order. The first of them rolls for all. A gang with a morale breaks off at the end of a round in which that many of its vehicles are out. It then stops, makes no attacks, and no longer counts as pursuing (R7).',
    ),
  ]
}
