import { type ReactElement, useMemo, useState } from 'react'
import { flushSync } from 'react-dom'
import { isSound, type OpenAction } from '../../../app/encounter/actions'
import { isAble } from '../../../app/encounter/cast'
import { personOf, rideOf } from '../../../app/encounter/chase'
import { actions, isPossible, STUNTS } from '../../../app/old-school/actions'
import { placeOf } from '../../../app/old-school/actors'
import type { Command, CommandTo } from '../../../app/old-school/commands'
import { canMove } from '../../../app/old-school/rules/vehicle'
import type { Chase, Person } from '../../../app/old-school/schema'
import { figure } from '../../../app/text/words'
import { Key, oncePerPress, Segmented, useKeys } from '../../components'
import { ActionBar, type BarAction } from '../../table/ActionBar'
import { ActionCard } from '../../table/ActionCard'
import type { TurnProps } from '../../table/board'
import { Chooser } from '../../table/card-fields'
import { useAim, useTable } from '../../table/context'
import { OwnStuntCard } from '../../table/OwnStuntCard'
import { Question } from '../../table/Question'
import { AttackCard } from './AttackCard'
import { CheckCard } from './CheckCard'
import { DriveCard } from './DriveCard'
import { CareCard, PassCard } from './PassengerCards'
import { RamCard } from './RamCard'
import { ChoiceField, StuntCard } from './StuntCard'

/** The card that is shown: that of a command, a stunt of the player's own, or passing. */
type Mode = Command['do'] | 'own' | 'pass'

const QUESTIONS: Partial<Record<Mode, string>> = {
  drive: 'how fast and which way?',
  ram: 'ram what?',
  attack: 'attack whom?',
  pass: 'anything to do?',
}

export function Turn({ chase, actor, usual, waiting }: TurnProps<Chase, Command>): ReactElement {
  const { attempt } = useTable()
  const [member, setMember] = useState(actor.id)
  const person = personOf(chase, member)
  const ride = rideOf(chase, person.id)
  const car = ride?.driver === person.id && isAble(person) && canMove(ride) ? ride : undefined
  const open = useMemo(() => actions(chase, member), [chase, member])
  const offered = member === actor.id ? (usual?.command as Command | undefined) : undefined
  const [picked, setMode] = useState<Mode>()
  const mode = picked ?? offered?.do ?? 'pass'
  // A driver's first R or A only shows the card, even if the turn has opened on it. The second takes the action.
  const keyActs = picked !== undefined || !car
  /** What has been chosen on each card. It is kept here, so that it outlasts a roll that is abandoned. */
  const [chosen, setChosen] = useState<Command[]>([])
  const choose = (command: Command): void => setChosen([command, ...chosen.filter((one) => one.do !== command.do)])

  const actionTo = (name: Mode): OpenAction<Command> | undefined => open.find((action) => action.do === name)
  function commandTo<Name extends Command['do']>(name: Name): CommandTo<Name> | undefined {
    const commands = [...chosen, offered, actionTo(name)?.choices[0]?.command]
    return commands.find((command): command is CommandTo<Name> => command?.do === name)
  }

  const stunts = open.filter(
    (action) => STUNTS.includes(action.do) && (action.do === mode || isPossible(person, action)),
  )
  const stuntOptions = stunts.map((action): { value: Mode; label: string } => ({
    value: action.do,
    label: action.label,
  }))
  stuntOptions.push({ value: 'own', label: 'Something else' })
  const stunt = stuntOptions.findIndex(({ value }) => value === mode)
  const nextStunt = (): void => setMode(stuntOptions[(stunt + 1) % stuntOptions.length]?.value ?? 'own')
  const mayTakeWheel = stunts.some((action) => action.do === 'takeWheel')
  function typeSpeed(event: KeyboardEvent): void {
    flushSync(() => setMode('drive'))
    window.dispatchEvent(new KeyboardEvent('keydown', event))
  }
  const mayTypeSpeed = !waiting && car?.move === 'ready' && mode !== 'drive' && mode !== 'ram'
  useKeys({
    ...Object.fromEntries([...'0123456789'].map((digit) => [digit, mayTypeSpeed && typeSpeed])),
    r: !keyActs && mode === 'ram' && (() => setMode(mode)),
    a: !keyActs && mode === 'attack' && (() => setMode(mode)),
    v: !waiting && stunt >= 0 && nextStunt,
    c: !waiting && car && mode !== 'driveCheck' && (() => setMode('driveCheck')),
    w: !waiting && mayTakeWheel && oncePerPress(() => attempt({ do: 'takeWheel', person: person.id })),
  })
  useAim((target) => {
    if (target === ride?.id) return
    const aimed = mode === 'ram' || mode === 'board' ? mode : actionTo('attack') || !car ? 'attack' : 'ram'
    const choice = actionTo(aimed)?.choices.find((one) => one.target === target)
    if (choice && aimed !== 'attack') choose(choice.command)
    setMode(aimed)
  })

  function card(): ReactElement {
    if (!isAble(person)) return <CareCard person={person} />
    if (mode === 'own') return <OwnStuntCard person={person} />
    if (mode === 'attack') {
      const likeliest = actionTo('attack')?.choices.some(isSound) ? commandTo('attack') : undefined
      const attack = offered?.do === 'attack' ? offered : undefined
      return (
        <AttackCard
          key={person.id}
          chase={chase}
          attacker={person}
          usual={attack}
          likeliest={likeliest}
          keyActs={keyActs}
        />
      )
    }
    const action = actionTo(mode)
    const command = action && commandTo(action.do)
    if (mode === 'ram' && !action) return <ActionCard command={null} verb="Ram" note="There is nothing here to ram." />
    if (!action || !command) return <PassCard chase={chase} actor={actor} />
    const field = { chase, person, action, command, onChange: choose }
    if (car && command.do === 'drive') return <DriveCard chase={chase} car={car} drive={command} onChange={choose} />
    if (car && command.do === 'driveCheck') return <CheckCard car={car} />
    if (car && command.do === 'ram') {
      return (
        <RamCard
          chase={chase}
          car={car}
          ram={command}
          keyActs={keyActs}
          target={<ChoiceField {...field} />}
          onChange={choose}
        />
      )
    }
    return <StuntCard {...field} />
  }

  const choice = (label: string, shortcut: string, own: Mode): BarAction => ({
    label,
    shortcut,
    chosen: mode === own,
    onSelect: () => setMode(own),
  })
  const gauged = car ?? person
  const who = `${actor.crowd && mode === 'pass' ? actor.name : person.name} ${placeOf(person, ride)}`
  return (
    <>
      {waiting?.prompt ?? (
        <Question
          title={isAble(person) ? `${who}: ${QUESTIONS[mode] ?? 'which stunt?'}` : who}
          aside={`${figure(gauged.hp)} of ${figure(gauged.maxHp)} hp`}
        >
          {actor.crowd && (
            <Chooser
              label="Who"
              shortcut="u"
              width={220}
              value={member}
              options={actor.crowd.map((id) => ({ value: id, label: withState(personOf(chase, id)) }))}
              onChange={(id) => {
                setMember(id)
                setChosen([])
              }}
            />
          )}
          {stunt >= 0 && isAble(person) && (
            <div className="stunts">
              <Segmented label="Stunt" value={mode} options={stuntOptions} onChange={setMode} />
              <Key shortcut="v" />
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
          isAble(person) && { label: 'Stunt', shortcut: 'v', chosen: stunt >= 0, onSelect: nextStunt },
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

function withState(person: Person): string {
  return `${person.name}, ${isAble(person) ? `${figure(person.hp)} hp` : person.condition}`
}
