import { type Command, InvalidArgumentError } from 'commander'

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`)
  }
}

const seed = wholeNumber(-(2 ** 31), 2 ** 32 - 1)

/** Every command's arguments. Each command's code is a file of its own, loaded only when it runs. */
export function addCommands(program: Command): void {
  program
    .argument('[campaign]', 'open the desktop app, on this campaign if one is named')
    .action(async () => (await import('./open')).open(...program.args))

  program
    .command('play')
    .description('play a script and print its log')
    .argument('<script>', 'an encounter as a JSON file')
    .option('--seed <number>', 'roll the dice that the script does not list', seed)
    .option('--json', 'print the final state instead')
    .action(async (script: string, options) => (await import('./play')).play(script, options))
}
