import { ableDriver } from '../../../app/encounter/chase'
import './Turn.css'
import { type ReactElement, useState } from 'react'
import { actions } from '../../../app/cyber-pulp/actions'
import { nextShooter } from '../../../app/cyber-pulp/advice'
import { type Command, commandSchemas } from '../../../app/cyber-pulp/commands'
import { vehicleAc } from '../../../app/cyber-pulp/rules/skill'
import { isMoving, KIND_TRAITS } from '../../../app/cyber-pulp/rules/vehicle'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { findById, occupantsOf, personOf } from '../../../app/encounter/chase'
import { figure } from '../../../app/text/words'
import { ActionBar, type BarAction } from '../../table/ActionBar'
import type { TurnProps } from '../../table/board'
import { OwnStuntCard } from '../../table/OwnStuntCard'
import { Question } from '../../table/Question'
import { AttackCard } from './AttackCard'
import { Crew } from './Crew'
import { DetectCard } from './DetectCard'
import { DriverRolls } from './DriverRolls'
import { BlockCard, EvadeCard } from './PaceCards'
import { CheckCard, IdleCard, MoveCard } from './PlainCards'

const MODES = ['evade', 'block', 'detect', 'attack', 'check', 'stunt', 'start'] as const
type Mode = (typeof MODES)[number] | 'idle'

/** The turn of a vehicle and all aboard it, or of one person on foot. */
export function Turn({ chase, actor, usual, waiting }: TurnProps<Chase, Command>): ReactElement {
  const ride = findById(chase.vehicles, actor.id)
  const crew = ride ? occupantsOf(chase, ride) : [personOf(chase, actor.id)]
  const driver = ride && isMoving(ride) ? ableDriver(chase, ride) : undefined
  const [chosen, setMode] = useState<Mode | null>(null)
  const offered = usual?.command
  const mode = chosen ?? (offered?.do === 'stop' ? 'start' : (MODES.find((one) => one === offered?.do) ?? 'idle'))
  const attack = commandSchemas.attack.safeParse(offered).data
  const [named, choose] = useState<string | null>(null)
  const person =
    findById(crew, named ?? attack?.attacker ?? null) ??
    (mode === 'attack' ? nextShooter(crew, ride) : undefined) ??
    crew[0]
  const asksWho = !waiting && crew.length > 1 && ['attack', 'check', 'stunt'].includes(mode)
  const choice = (label: string, shortcut: string, own: Mode): BarAction => ({
    label,
    shortcut,
    chosen: !waiting && mode === own,
    onSelect: () => setMode(own),
  })

  function card(): ReactElement {
    if (person && mode === 'attack')
      return (
        <AttackCard
          key={person.id}
          chase={chase}
          attacker={person}
          usual={attack?.attacker === person.id ? attack : undefined}
        />
      )
    if (person && mode === 'check') return <CheckCard person={person} />
    if (person && mode === 'stunt') return <OwnStuntCard person={person} />
    if (mode === 'detect')
      return <DetectCard chase={chase} crew={crew} usual={commandSchemas.detect.safeParse(offered).data} />
    if (!ride || mode === 'idle') return <IdleCard chase={chase} actor={actor} ride={ride} />
    if (mode === 'evade') {
      const quarry =
        (!chosen && findById(chase.vehicles, commandSchemas.evade.safeParse(offered).data?.vehicle ?? null)) || ride
      return <EvadeCard chase={chase} quarry={quarry} isEarly={quarry !== ride} />
    }
    if (mode === 'start') return <MoveCard ride={ride} />
    return <BlockCard chase={chase} ride={ride} usual={commandSchemas.block.safeParse(offered).data} />
  }

  const hasCrew = crew.length > 0
  const open = new Set(actions(chase, actor.id).map((action) => action.do))
  return (
    <>
      {waiting?.prompt ?? (
        <Question
          title={
            ride && driver
              ? `${driver.name} ${KIND_TRAITS[ride.kind].verb} ${ride.name}`
              : `${actor.name}, ${ride?.status ?? 'on foot'}`
          }
          aside={ride && `${figure(ride.maxSpeed)} mph · AC ${figure(vehicleAc(chase, ride))}`}
        >
          <div className="crew-and-stakes">
            {ride && driver && <DriverRolls chase={chase} ride={ride} driver={driver} />}
            {hasCrew && <Crew people={crew} choice={asksWho && person ? { chosen: person, choose } : undefined} />}
          </div>
          {card()}
        </Question>
      )}
      <ActionBar
        actor={actor}
        disabled={waiting !== null}
        actions={[
          open.has('evade') && choice('Evade', 'v', 'evade'),
          open.has('block') && choice('Block', 'l', 'block'),
          open.has('detect') && choice('Detect', 'd', 'detect'),
          hasCrew && choice('Attack', 'a', 'attack'),
          hasCrew && choice('Check', 'c', 'check'),
          hasCrew && choice('Stunt', 'f', 'stunt'),
          (open.has('stop') || open.has('start')) && choice(open.has('stop') ? 'Stop' : 'Start', 'm', 'start'),
        ]}
      />
    </>
  )
}
