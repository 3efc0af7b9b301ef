import { formatModifiers } from '../dice/modifiers'
import { count, dotted, fieldLabel, listed, valueInWords } from '../text/words'
import { type Call, isCall } from './calls'
import type { Command, Logged } from './context'
import { formatEffect } from './effects'
import { OUTCOME_WORDS } from './ending'
import { isShared, type Overridden, type SharedEvent } from './events'
import { type Account, die, type Line, line, type Mark, type Names, strong } from './log'
import { isScenarioCommand, type ScenarioCommand } from './scenario'
import type { System } from './system'

/** A step, or a command that is waiting for a roll. */
interface Told {
  command: Command
  events: readonly Logged[]
}

/** What the player window must never be told, because it is the game master's own. */
const GAME_MASTER_ONLY = 'game master only'

export function accountOf(system: System, { command, events }: Told, names: Names): Account {
  const lines = events.flatMap((event) =>
    [isShared(event) ? sharedLines(system, event, names) : system.lines(event, names)]
      .flat()
      .map((one) => ({ ...one, depth: event.depth })),
  )
  if (isCall(command)) return { ...describeCall(system, command, names), lines, byGameMaster: command.do !== 'endTurn' }
  if (isScenarioCommand(command)) return { ...describeScenario(command, events, names), lines }
  const account = system.describe(command, events, names)
  const isEcho = ({ echo, about }: Line): boolean => echo === true && about.every((id) => account.about.includes(id))
  return { ...account, lines: lines.filter((one) => !isEcho(one)) }
}

/** What a step adds to the service records. */
export function marksOf(system: System, events: readonly Logged[], names: Names): Mark[] {
  return events.flatMap((event) => {
    if (!isShared(event)) return system.marks(event, names)
    return event.type === 'overridden' ? markOverride(system, event) : []
  })
}

function sharedLines({ scenario }: System, event: SharedEvent, names: Names): Line | Line[] {
  switch (event.type) {
    case 'overridden':
      return describeOverride(event, names)
    case 'afflicted':
      return line('R10', [event.subject], [`${names(event.subject)}: `, strong(formatEffect(event.effect), 'spin')])
    case 'relieved':
      return line('R10', [event.subject], [`${event.name} ends for ${names(event.subject)}`])
    case 'suffered':
      return line('R10', [event.subject], [`${event.name} does `, die(event.total), ` to ${names(event.subject)}`], {
        detail: event.dice,
      })
    case 'brokenOff':
      return { text: [strong(`${event.name}: the gang breaks off`, 'hold')], about: event.members }
    case 'ended':
      return line('R7', [], [strong(event.heldOut ? 'The quarry holds out' : OUTCOME_WORDS[event.outcome].label)])
    case 'stunt': {
      const verdict = event.passed ? strong('passed', 'hold') : strong('failed', 'harm')
      const text = [strong(event.topic), ' ', die(event.die), ` needs ${event.needs}, `, verdict]
      return { text, about: [event.person], detail: dotted(names(event.person), formatModifiers(event.modifiers)) }
    }
    case 'ground':
      return { text: [`${names(event.vehicle)} `, strong(scenario.groundInWords(event.feet))], about: [event.vehicle] }
    case 'cue':
      return event.text ? { text: [event.text], about: [] } : []
    case 'arrived': {
      const verb = event.vehicles.length > 1 ? 'join' : 'joins'
      return { text: [strong(listed(event.vehicles.map(names))), ` ${verb} the chase`], about: event.vehicles }
    }
    case 'revealed':
      return { text: [strong(event.name), ' comes into sight'], about: [event.subject] }
    case 'drawn':
      return { text: ['Drawn: ', strong(event.name)], about: [GAME_MASTER_ONLY] }
  }
}

function describeScenario(command: ScenarioCommand, events: readonly Logged[], names: Names): Omit<Account, 'lines'> {
  const shared = events.flatMap((event): SharedEvent[] => (isShared(event) ? [event] : []))
  const check = shared.find((event) => event.type === 'stunt')
  const name = command.do === 'stunt' ? command.name : shared.find((event) => event.type === 'cue')?.name
  const person = command.do === 'stunt' ? command.person : check?.person
  if (person) {
    const verb = check ? (check.passed ? 'succeeds' : 'fails') : 'tries'
    return { title: `${name}: ${names(person)} ${verb}`, about: [person], byGameMaster: false }
  }
  if (command.do === 'cue' && command.answer === 'go') return { title: name ?? 'Cue', about: [], byGameMaster: false }
  const title =
    command.do === 'cue' ? `A cue is ${command.answer === 'skip' ? 'skipped' : 'put off'}` : 'A complication'
  return { title, about: [GAME_MASTER_ONLY], byGameMaster: true }
}

function describeCall({ tactics }: System, call: Call, names: Names): Pick<Account, 'title' | 'about'> {
  switch (call.do) {
    case 'set':
      return {
        title: call.subject ? `${names(call.subject)} is changed` : 'The conditions change',
        about: [GAME_MASTER_ONLY],
      }
    case 'setRulings':
      return { title: 'The house rules change', about: [] }
    case 'note':
      return { title: call.text, about: [GAME_MASTER_ONLY] }
    case 'bringIn': {
      const about = (call.vehicles.length > 0 ? call.vehicles : call.people).map(({ id }) => id)
      return { title: `${listed(about.map(names))} ${about.length > 1 ? 'join' : 'joins'} the chase`, about }
    }
    case 'remove':
      return { title: `${names(call.subject)} leaves the chase`, about: [call.subject] }
    case 'seat': {
      if (!call.vehicle) return { title: `${names(call.person)} gets out`, about: [call.person] }
      const verb = call.as === 'driver' ? 'takes the wheel of' : 'takes a seat in'
      return { title: `${names(call.person)} ${verb} ${names(call.vehicle)}`, about: [call.person, call.vehicle] }
    }
    case 'reorder':
      return { title: `${names(call.actor)} moves to place ${call.place} in the order`, about: [call.actor] }
    case 'order': {
      const given = [
        call.order && tactics.choices[call.order]?.name.toLowerCase(),
        call.target !== undefined && (call.target === null ? 'any target' : `go for ${names(call.target)}`),
        call.morale !== undefined &&
          (call.morale === null ? 'fight to the last' : `break off after losing ${call.morale}`),
        call.brokenOff !== undefined && (call.brokenOff ? 'break off' : 'rejoin the chase'),
      ]
      return { title: `Order to ${names(call.gang)}: ${given.filter(Boolean).join(', ')}`, about: [GAME_MASTER_ONLY] }
    }
    case 'afflict':
      return { title: `${names(call.target)}: ${call.effect.name}`, about: [call.target] }
    case 'relieve':
      return { title: `${call.name} ends for ${names(call.target)}`, about: [call.target] }
    case 'endTurn': {
      const verb = call.others?.length ? `and ${count(call.others.length, 'other')} pass` : 'passes'
      return { title: `${names(call.actor)} ${verb}`, about: [call.actor] }
    }
  }
}

function describeOverride({ subject, field, before, after }: Overridden, names: Names): Line {
  const label = fieldLabel(field)
  const about = subject ? [GAME_MASTER_ONLY] : []
  if (!isPlain(before) || !isPlain(after)) return { text: [`${label} changed`], about }
  const inWords = (value: Mark['before']): string => (field === 'driver' ? names(String(value)) : valueInWords(value))
  return { text: [label], change: { before: inWords(before), after: inWords(after) }, about }
}

function markOverride({ wearing }: System, { subject, field, before, after }: Overridden): Mark[] {
  if (subject === null || !wearing.includes(field) || !isPlain(before) || !isPlain(after)) return []
  return [{ subject, kind: 'change', cause: 'Set by the game master', by: null, field, before, after }]
}

function isPlain(value: unknown): value is string | number | boolean {
  return typeof value !== 'object' && value !== undefined
}
