import { type ReactElement, useState } from 'react'
import type { Modifier } from '../../../app/dice/modifiers'
import { personOf, rideOf } from '../../../app/encounter/chase'
import type { Actor } from '../../../app/encounter/system'
import { armamentsOf } from '../../../app/encounter/weapons'
import { placeOf } from '../../../app/old-school/actors'
import type { Command } from '../../../app/old-school/commands'
import { outlookOfMove } from '../../../app/old-school/outlook'
import { isAble } from '../../../app/old-school/rules/condition'
import { ableDriver, canMove } from '../../../app/old-school/rules/vehicle'
import type { Car, Chase, Person } from '../../../app/old-school/schema'
import { figure } from '../../../app/text/words'
import { ActionBar, type BarAction } from '../../table/ActionBar'
import type { TurnProps } from '../../table/board'
import { Chooser } from '../../table/Chooser'
import { useTable } from '../../table/context'
import { Question } from '../../table/Question'
import { AttackCard } from './AttackCard'
import { CheckCard, type Hazard, PLAIN_CHECK } from './CheckCard'
import { DriveCard } from './DriveCard'
import { CareCard, PassCard, WheelCard } from './PassengerCards'
import { RamCard } from './RamCard'
import { SpeedBands } from './SpeedBands'
import { SpeedDial } from './SpeedDial'

type Mode = 'drive' | 'ram' | 'attack' | 'check' | 'wheel' | 'pass'

/** What a turn opens on. */
function usualMode(chase: Chase, actor: Actor, person: Person, ride: Car | undefined): Mode {
  if (ride && canMove(ride)) {
    if (!ableDriver(chase, ride)) return 'wheel'
    if (ride.driver === person.id && ride.move === 'ready') return 'drive'
  }
  return !actor.crowd && armamentsOf(chase, person).length > 0 ? 'attack' : 'pass'
}

export function Turn({ chase, actor, waiting }: TurnProps<Chase, Command>): ReactElement {
  const { attempt } = useTable()
  const [member, setMember] = useState(actor.id)
  const person = personOf(chase, member)
  const ride = rideOf(chase, person.id)
  const car = ride?.driver === person.id && isAble(person) && canMove(ride) ? ride : undefined
  const [mode, setMode] = useState(() => usualMode(chase, actor, person, ride))
  const [named, setSpeed] = useState<number | null>(null)
  const [hazard, setHazard] = useState<Hazard>(PLAIN_CHECK)
  const setsSpeed = !waiting && (mode === 'ram' || (mode === 'drive' && car?.move === 'ready'))
  const speed = (setsSpeed ? named : null) ?? ride?.speed ?? 0
  const onSpeed = setsSpeed ? setSpeed : undefined
  const choice = (label: string, shortcut: string, own: Mode): BarAction => ({
    label,
    shortcut,
    chosen: mode === own,
    onSelect: () => setMode(own),
  })

  function card(): ReactElement {
    if (!isAble(person)) return <CareCard person={person} />
    if (ride && mode === 'wheel') return <WheelCard ride={ride} person={person} />
    if (mode === 'attack') return <AttackCard key={person.id} chase={chase} attacker={person} />
    if (!car || mode === 'pass') return <PassCard chase={chase} actor={actor} />
    if (mode === 'ram') return <RamCard chase={chase} car={car} driver={person} speed={speed} />
    if (mode === 'check') return <CheckCard car={car} hazard={hazard} onChange={setHazard} />
    return <DriveCard chase={chase} car={car} speed={speed} />
  }

  const gauged = car ?? person
  const mayTakeWheel = ride !== undefined && ride.driver !== person.id && isAble(person)
  return (
    <>
      {waiting?.prompt ?? (
        <Question
          title={`${actor.crowd && mode === 'pass' ? actor.name : person.name} ${placeOf(person, ride)}`}
          aside={`${figure(gauged.hp)} of ${figure(gauged.maxHp)} hp`}
        >
          {actor.crowd && (
            <Chooser
              label="Who"
              shortcut="u"
              width={220}
              value={member}
              options={actor.crowd.map((id) => ({ value: id, label: withState(personOf(chase, id)) }))}
              onChange={setMember}
            />
          )}
          {car && (
            <div className="speed">
              <SpeedDial car={car} rulings={chase.rulings} speed={speed} onChange={onSpeed} />
              <SpeedBands
                chase={chase}
                car={car}
                driver={person}
                speed={speed}
                situation={comingCheck(chase, car, speed, mode, hazard)}
                onChange={onSpeed}
              />
            </div>
          )}
          {card()}
        </Question>
      )}
      <ActionBar
        actor={actor}
        disabled={waiting !== null}
        actions={[
          car !== undefined && choice('Drive', 'd', 'drive'),
          car !== undefined && choice('Ram', 'r', 'ram'),
          isAble(person) && choice('Attack', 'a', 'attack'),
          car !== undefined && choice('Drive check', 'c', 'check'),
          mayTakeWheel && {
            label: 'Take the wheel',
            shortcut: 'w',
            chosen: mode === 'wheel',
            onSelect: () => attempt({ do: 'takeWheel', person: person.id }),
          },
          ride?.overturned === true && {
            label: 'Right the vehicle',
            shortcut: 'r',
            onSelect: () => attempt({ do: 'right', vehicle: ride.id }),
          },
        ]}
      />
    </>
  )
}

function comingCheck(chase: Chase, car: Car, speed: number, mode: Mode, hazard: Hazard): Modifier | null {
  if (mode === 'check')
    return hazard === PLAIN_CHECK ? null : { label: hazard.obstacle?.name ?? 'this check', value: hazard.modifier }
  const obstacle = mode === 'drive' ? outlookOfMove(chase, car, speed).meetings[0]?.obstacle : undefined
  return obstacle ? { label: obstacle.name, value: obstacle.modifier } : null
}

function withState(person: Person): string {
  return `${person.name}, ${isAble(person) ? `${figure(person.hp)} hp` : person.condition}`
}
