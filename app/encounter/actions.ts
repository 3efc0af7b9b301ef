import type { Chase } from './chase'
import type { Command } from './context'

/** One way to take an action: at one target, with one weapon. */
export interface ActionChoice<K extends Command = Command> {
  command: K
  /** The id of what it is aimed at. */
  target: string | null
  /** Why the rules forbid it. */
  refusal: string | null
  warnings: string[]
}

/** Something that an actor might do on their turn. */
export interface OpenAction<K extends Command = Command> {
  do: K['do']
  /** "Shake off" */
  label: string
  /** The sound ones first, then those with a warning, then those that are refused. Never empty. */
  choices: ActionChoice<K>[]
}

/** Neither refused nor warned of. */
export function isSound({ refusal, warnings }: ActionChoice): boolean {
  return refusal === null && warnings.length === 0
}

/** Puts each of the commands, which are all of one kind, to the rules. With no commands there is no action. */
export function openAction<C extends Chase, K extends Command & { target?: string }>(
  rules: { refusal(chase: C, command: K): string | null; warnings(chase: C, command: K): string[] },
  chase: C,
  label: string,
  commands: readonly K[],
): OpenAction<K>[] {
  const choices = commands.map((command): ActionChoice<K> => {
    const refusal = rules.refusal(chase, command)
    return { command, target: command.target ?? null, refusal, warnings: refusal ? [] : rules.warnings(chase, command) }
  })
  const rank = (choice: ActionChoice): number => (choice.refusal ? 2 : Number(!isSound(choice)))
  choices.sort((one, other) => rank(one) - rank(other))
  return choices[0] ? [{ do: choices[0].command.do, label, choices }] : []
}
