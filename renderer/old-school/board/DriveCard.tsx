import { type ReactElement, useMemo } from 'react'
import { refusalOf } from '../../../app/encounter/step'
import type { CommandTo } from '../../../app/old-school/commands'
import {
  type MoveOutlook,
  outlookOfMove,
  pendingCheckOf,
  speedsThatMatter,
  trialOf,
  trialsOf,
  waysOpen,
} from '../../../app/old-school/outlook'
import { forkNote } from '../../../app/old-school/route/course'
import { feetToFinish } from '../../../app/old-school/rules/position'
import type { Car, Chase, Fork } from '../../../app/old-school/schema'
import { capitalised, feet, listed } from '../../../app/text/words'
import { Key, Segmented, useKeys } from '../../components'
import { ActionCard } from '../../table/ActionCard'
import { useTable } from '../../table/context'
import { Figure, Needs } from '../../table/RiskCard'
import { SpeedDial } from './SpeedDial'
import { SpeedTable } from './SpeedTable'

type Drive = CommandTo<'drive'>

interface DriveCardProps {
  chase: Chase
  car: Car
  drive: Drive
  onChange: (drive: Drive) => void
}

const NO_FORKS: string[] = []

export function DriveCard({ chase, car, drive, onChange }: DriveCardProps): ReactElement {
  const { system } = useTable()
  const { speed = car.speed, take = NO_FORKS } = drive
  const speeds = useMemo(() => speedsThatMatter(chase, car, take), [chase, car, take])
  const outlook = outlookOfMove(chase, car, speed, take)
  const ways = waysOpen(chase, car, speed)
  const taken = outlook.turnoffs.filter((turnoff) => turnoff.taken).map(({ fork }) => fork)
  const way = ways.findIndex((forks) => nameOf(forks, 'id') === nameOf(taken, 'id'))
  const setSpeed = (named: number): void => onChange({ ...drive, speed: named })
  function setWay(chosen: number): void {
    const forks = ways[chosen] ?? []
    onChange({ ...drive, take: forks.length > 0 ? forks.map(({ id }) => id) : undefined })
  }
  useKeys({ f: ways.length > 1 && (() => setWay((way + 1) % ways.length)) })

  const words = moveInWords(chase, speed, outlook)
  const allowed = refusalOf(system, chase, drive) === null
  return (
    <>
      <div className="situation">
        <SpeedDial car={car} rulings={chase.rulings} speed={speed} stops={speeds} onChange={setSpeed} />
        {allowed && <Meetings chase={chase} car={car} speed={speed} outlook={outlook} />}
        <SpeedTable {...{ chase, car, speed, take, speeds, allowed }} onChange={setSpeed} />
      </div>
      <ActionCard
        command={drive}
        verb={speed > 0 ? `Drive at ${speed} mph` : car.speed > 0 ? 'Stop' : 'Stand still'}
        shortcut="d"
        showsOwnOdds
        note={ways.length > 1 ? undefined : words}
      >
        {ways.length > 1 ? (
          <div className="ways">
            <Segmented
              label="Which way"
              value={way}
              options={ways.map((forks, value) => ({ value, label: nameOf(forks, 'name') || 'Main road' }))}
              onChange={setWay}
            />
            <Key shortcut="f" />
            <p className="small muted">{words}</p>
          </div>
        ) : undefined}
      </ActionCard>
    </>
  )
}

function nameOf(forks: Fork[], field: 'id' | 'name'): string {
  return listed(forks.map((fork) => fork[field]))
}

interface MeetingsProps extends Pick<DriveCardProps, 'chase' | 'car'> {
  speed: number
  outlook: MoveOutlook
}

/** The hardest thing in the move. Under it is its arithmetic, or if there are several things, each with its die. */
function Meetings({ chase, car, speed, outlook }: MeetingsProps): ReactElement {
  const { all, hardest } = trialsOf(chase, outlook)
  const list = all.map(({ name, needs }, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two things on a road can have one name.
    <Figure key={place} label={name}>
      {needs}
    </Figure>
  ))
  if (!hardest) {
    const plain = pendingCheckOf(chase, car, speed)
    return (
      <Needs title={all.length > 0 ? 'This move needs' : 'The way is clear'} needs="No roll">
        {list}
        {plain && <Figure label="If a check is called">{trialOf(chase, '', plain).needs}</Figure>}
      </Needs>
    )
  }
  if (hardest.needs === 'crash') {
    return (
      <Needs title={`Too slow for ${hardest.name}`} needs="Crash">
        {all.length > 1 ? list : []}
      </Needs>
    )
  }
  const title = `${hardest.name} needs`
  return all.length > 1 ? (
    <Needs title={title} needs={hardest.needs}>
      {list}
    </Needs>
  ) : (
    <Needs {...hardest} title={title} />
  )
}

function moveInWords({ ending }: Chase, speed: number, { end, turnoffs, risksMotor }: MoveOutlook): string {
  if (speed === 0) return 'Type a speed, or set it with ← and →.'
  const fork = (turnoffs.find(({ taken }) => taken) ?? turnoffs[0])?.fork
  const toGo = feetToFinish({ ending }, end.position)
  const finish = ending.finishName ?? 'the finish'
  const sentences = [
    fork && forkNote(fork) && `${fork.name}: ${forkNote(fork)}`,
    toGo !== null && (toGo > 0 ? `ends ${feet(toGo)} from ${finish}` : 'it ends at or past the finish'),
    risksMotor && 'this push risks the motor',
  ]
  return sentences.map((sentence) => (sentence ? `${capitalised(sentence)}. ` : '')).join('')
}
