import type { Command } from 'commander'

/** Every command's arguments. Each command's code is a file of its own, loaded only when it runs. */
export function addCommands(program: Command): void {
  program
    .argument('[campaign]', 'open the desktop app, on this campaign if one is named')
    .action(async () => (await import('./open')).open(...program.args))
}
