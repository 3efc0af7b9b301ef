import type { ReactElement } from 'react'
import type { ActionChoice, OpenAction } from '../../../app/encounter/actions'
import { ableDriver, rideOf, subjectOf } from '../../../app/encounter/chase'
import { shotsLeft } from '../../../app/encounter/weapons'
import type { Command } from '../../../app/old-school/commands'
import { boardersOf } from '../../../app/old-school/rules/boarding'
import { DROP_MODIFIER, DROPPED_FEET_BEHIND, DROPPED_NAMES } from '../../../app/old-school/rules/drop'
import type { Character, Chase } from '../../../app/old-school/schema'
import { feet, listed, signed } from '../../../app/text/words'
import { Chooser } from '../../table/card-fields'
import { RiskCard } from '../../table/RiskCard'
import { targetOption } from './targets'

interface ChoiceFieldProps {
  chase: Chase
  person: Character
  action: OpenAction<Command>
  command: Command
  onChange: (command: Command) => void
}

/** Picks among the ways to take an action: by target, or for a drop by weapon. */
export function ChoiceField({ chase, person, action, command, onChange }: ChoiceFieldProps): ReactElement {
  function labelOf({ command: way, target }: ActionChoice<Command>): string {
    if (target !== null) return targetOption(chase, person.id, target).label
    const weapon = way.do === 'drop' && way.from && subjectOf(chase, way.from.owner).weapons[way.from.slot]
    return weapon ? `${weapon.name}${weapon.shots === null ? '' : `, ${shotsLeft(weapon)} left`}` : action.label
  }
  const { choices } = action
  return (
    <Chooser
      label={action.do === 'drop' ? 'Weapon' : 'Target'}
      shortcut={action.do === 'drop' ? 'q' : 't'}
      value={choiceKey(command)}
      options={choices.map((choice) => ({ value: choiceKey(choice.command), label: labelOf(choice) }))}
      onChange={(key) => onChange(choices.find((choice) => choiceKey(choice.command) === key)?.command ?? command)}
    />
  )
}

function choiceKey(command: Command): string {
  if (command.do === 'drop') return `${command.from?.slot} ${command.from?.owner}`
  return 'target' in command ? command.target : ''
}

/** Turning around, boarding, climbing, shaking off, taking the wheel and dropping. */
export function StuntCard(props: ChoiceFieldProps): ReactElement {
  const { chase, person, action, command } = props
  return (
    <RiskCard command={command} verb={action.label} result={resultInWords(chase, person, command)}>
      {action.do === 'board' || action.do === 'drop' ? <ChoiceField {...props} /> : undefined}
    </RiskCard>
  )
}

function resultInWords(chase: Chase, person: Character, command: Command): string {
  const ride = rideOf(chase, person.id)
  if (!ride) return ''
  switch (command.do) {
    case 'turnAround':
      return 'It uses the move, and keeps the speed.'
    case 'board':
      return ride.driver === person.id ? `${ride.name} is left with no driver.` : ''
    case 'climb':
      return person.outside
        ? `${person.name} gets inside, where nobody can be shaken off.`
        : `${person.name} goes outside, with no cover, belt or airbag.`
    case 'shakeOff':
      return `Pass: ${listed(boardersOf(chase, ride).map(({ name }) => name))} must hold on or fall.`
    case 'drop':
      return `${DROPPED_NAMES[command.kind]} at ${signed(DROP_MODIFIER)}, ${feet(DROPPED_FEET_BEHIND)} behind where ${ride.name} ends the round.`
    default: {
      const driver = ableDriver(chase, ride)
      if (driver) return `${driver.name} moves over, and ${person.name} drives.`
      return `Nobody is driving ${ride.name}${ride.speed > 0 ? ': it wrecks when its move comes, unless someone takes the wheel' : ''}.`
    }
  }
}
