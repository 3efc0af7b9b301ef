import { type ReactElement, useState } from 'react'
import type { Modifier } from '../../../app/dice/modifiers'
import { personOf, rideOf } from '../../../app/encounter/chase'
import { verbFor } from '../../../app/old-school/actors'
import type { Command } from '../../../app/old-school/commands'
import { isAble } from '../../../app/old-school/rules/condition'
import { moveEnd } from '../../../app/old-school/rules/move'
import { nextObstacle } from '../../../app/old-school/rules/obstacles'
import { canMove } from '../../../app/old-school/rules/vehicle'
import type { Car, Chase, Person } from '../../../app/old-school/schema'
import { figure } from '../../../app/words'
import { HpGauge } from '../../components/HpGauge'
import { ActionBar, type BarAction } from '../../table/ActionBar'
import { ActionCard } from '../../table/ActionCard'
import type { TurnProps } from '../../table/board'
import { useTable } from '../../table/context'
import { TurnHeading } from '../../table/TurnHeading'
import { AttackCard } from './AttackCard'
import { CheckCard, type Hazard, PLAIN_CHECK } from './CheckCard'
import { DriveCard } from './DriveCard'
import { RamCard } from './RamCard'
import { SpeedBands } from './SpeedBands'
import { SpeedDial } from './SpeedDial'
import { Standings } from './Standings'

type Mode = 'drive' | 'ram' | 'attack' | 'check'

export function Turn({ chase, actor, waiting }: TurnProps<Chase, Command>): ReactElement {
  const { attempt } = useTable()
  const person = personOf(chase, actor.id)
  const ride = rideOf(chase, person.id)
  const car = ride?.driver === person.id && isAble(person) && canMove(ride) ? ride : undefined
  const [mode, setMode] = useState<Mode>(car?.move === 'ready' ? 'drive' : 'attack')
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
    if (!car || mode === 'attack') return <AttackCard chase={chase} attacker={person} />
    if (mode === 'ram') return <RamCard chase={chase} car={car} driver={person} speed={speed} />
    if (mode === 'check') return <CheckCard car={car} hazard={hazard} onChange={setHazard} />
    return <DriveCard chase={chase} car={car} speed={speed} />
  }

  const gauged = car ?? person
  const mayTakeWheel = ride !== undefined && ride.driver !== person.id && isAble(person)
  return (
    <>
      <TurnHeading name={person.name} verb={ride ? verbFor(person, ride) : 'on foot'} vehicle={ride?.name}>
        <HpGauge hp={gauged.hp} maxHp={gauged.maxHp} width={96} />
        <p className="nowrap muted">
          <b className="name turn-hp">{figure(gauged.hp)}</b> of {figure(gauged.maxHp)} hp
        </p>
      </TurnHeading>
      {car ? (
        <div className="speed">
          <SpeedDial car={car} rulings={chase.rulings} speed={speed} onChange={onSpeed} />
          <SpeedBands
            chase={chase}
            car={car}
            driver={person}
            speed={speed}
            situation={comingCheck(chase, car, speed, waiting ? 'waiting' : mode, hazard)}
            onChange={onSpeed}
          />
        </div>
      ) : (
        <Standings chase={chase} />
      )}
      {waiting?.prompt ?? card()}
      <ActionBar
        actorId={actor.id}
        disabled={waiting !== null}
        actions={[
          car !== undefined && choice('Drive', 'd', 'drive'),
          car !== undefined && choice('Ram', 'r', 'ram'),
          isAble(person) && { ...choice('Attack', 'a', 'attack'), chosen: !car || mode === 'attack' },
          car !== undefined && choice('Drive check', 'c', 'check'),
          mayTakeWheel && {
            label: 'Take the wheel',
            shortcut: 'w',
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

function comingCheck(chase: Chase, car: Car, speed: number, mode: Mode | 'waiting', hazard: Hazard): Modifier | null {
  if (mode === 'check')
    return hazard === PLAIN_CHECK ? null : { label: hazard.obstacle?.name ?? 'this check', value: hazard.modifier }
  const reached = chase.obstacles.find(({ id, position }) => id === car.met.at(-1) && position === car.position)
  const obstacle =
    mode === 'waiting' ? reached : mode === 'drive' ? nextObstacle(chase, car, moveEnd(car, speed), speed) : undefined
  return obstacle ? { label: obstacle.name, value: obstacle.modifier } : null
}

function CareCard({ person }: { person: Person }): ReactElement {
  const isCritical = person.condition === 'critical'
  return (
    <ActionCard<Command>
      command={isCritical ? { do: 'treat', person: person.id } : null}
      verb="Treat"
      note={`${person.name} is ${person.condition}, and cannot act.${isCritical ? ' Until treated they save each hour or die.' : ''}`}
    />
  )
}
