import { Argument, type Command, InvalidArgumentError, Option } from 'commander'
import { EXPORTS } from '../../app/export/subjects'
import { LIMITS } from '../../app/input/limits'
import { EXTRAS, LAYOUTS, MARKINGS, PAPERS } from '../../app/sheets/choices'
import { SYSTEM_IDS } from '../../app/systems'

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`)
  }
}

const seed = wholeNumber(-(2 ** 31), 2 ** 32 - 1)

const SHEET_LAYOUTS = LAYOUTS.filter((layout) => layout !== 'cards')

/** `worksheet` is taken for `roadbook` too. */
function layout(text: string): string {
  const known = SHEET_LAYOUTS.find((one) => one === text.replace(/^worksheet$/, 'roadbook'))
  if (!known) throw new InvalidArgumentError(`Allowed choices are ${SHEET_LAYOUTS.join(', ')}.`)
  return known
}

function printing(command: Command): Command {
  return command
    .requiredOption('-o, --output <file>', 'the PDF to write')
    .addOption(new Option('--paper <size>', 'by default, that of your locale').choices(PAPERS))
    .addOption(new Option('--marking <marking>', 'damage as it stands, none, or a form to fill in').choices(MARKINGS))
}

/** Every command's arguments. Each command's code is a file of its own, loaded only when it runs. */
export function addCommands(program: Command): void {
  program
    .argument('[campaign]', 'open the desktop app, on this campaign if one is named')
    .action(async () => (await import('./open')).open(...program.args))

  program
    .command('new')
    .description('make a campaign')
    .argument('<campaign>', 'a folder that is empty or does not exist yet')
    .addOption(new Option('--rules <system>', 'the rule system').choices(SYSTEM_IDS).makeOptionMandatory())
    .option('--sample', 'fill it with vehicles, people and encounters to try')
    .action(async (folder: string, options) => (await import('./new')).makeCampaign(folder, options))

  program
    .command('import')
    .description('bring in vehicles or people, and report what was made of each column')
    .argument('<campaign>', 'a campaign’s folder')
    .argument('<file>', 'CSV, TSV, XLSX, Markdown, stat blocks, or JSON such as Foundry VTT’s')
    .option('--encoding <name>', 'of a text file whose letters come in wrong, such as utf-8 or windows-1252')
    .addOption(
      new Option('--as <kind>', 'what the rows are, if the headers do not show it').choices(['vehicles', 'people']),
    )
    .option('--speed-unit <unit>', 'of speeds that name none: mph, kph, knots, m/s, or squares for the d20 scale')
    .option('--map <field=column>', 'say which column holds a field; may be repeated', (pair, pairs: string[] = []) => [
      ...pairs,
      pair,
    ])
    .addOption(
      new Option('--changed <action>', 'for a row that differs from its record').choices(['update', 'copy', 'skip']),
    )
    .action(async (folder: string, file: string, options) =>
      (await import('./import')).importFile(folder, file, options),
    )

  program
    .command('export')
    .description('print a campaign’s vehicles, people or history as CSV')
    .argument('<campaign>', 'a campaign’s folder')
    .addArgument(new Argument('<what>', 'which list').choices(EXPORTS))
    .option('--json', 'print an array of records instead')
    .action(async (folder: string, what, options) => (await import('./export')).exportList(folder, what, options))

  printing(program.command('sheets'))
    .description('make record sheets, or another layout, as a PDF')
    .argument('<campaign>', 'its folder')
    .argument('[vehicles...]', 'by name; every vehicle unless some are named')
    .addOption(
      new Option('--layout <layout>', 'what to print').choices(SHEET_LAYOUTS).argParser(layout).default('sheet'),
    )
    .option('--encounter <name>', 'for a road book, pack, recap or report')
    .option('--no-service-record', 'leave it off the record sheets')
    .option('--notes', 'put your notes on each vehicle on its sheet')
    .addOption(new Option('--with <extras...>', 'what else a pack holds').choices(EXTRAS))
    .action(async (folder: string, names, options) => (await import('./print')).sheets(folder, names, options))

  printing(program.command('cards'))
    .description('make rule, vehicle and crew cards as a PDF')
    .argument('<campaign>', 'its folder')
    .argument('[names...]', 'only the cards of these vehicles and people')
    .addOption(new Option('--only <kind>', 'only this kind of card').choices(['rules', 'vehicles', 'crew']))
    .action(async (folder: string, names, options) => (await import('./print')).cards(folder, names, options))

  program
    .command('play')
    .description('play a script and print its log')
    .argument('<script>', 'an encounter as a JSON file')
    .option('--seed <number>', 'roll the dice that the script does not list', seed)
    .option('--json', 'print the final state instead')
    .action(async (script: string, options) => (await import('./scripts')).play(script, options))

  program
    .command('odds')
    .description('play all of a script’s steps but the last, and print the odds of the last')
    .argument('<script>', 'an encounter as a JSON file')
    .option('--seed <number>', 'roll the dice that the earlier steps do not list', seed)
    .option('--json', 'print the chance of every value instead')
    .action(async (script: string, options) => (await import('./odds')).odds(script, options))

  program
    .command('simulate')
    .description('play a chase to its end many times, by tactics, and print how it goes')
    .argument('<script>', 'an encounter as a JSON file')
    .option('--runs <number>', 'how many times', wholeNumber(1, LIMITS.runs), 10_000)
    .option('--seed <number>', 'the same seed gives the same runs', seed, 1)
    .addOption(
      new Option('--log <run>', 'print the log of one run instead')
        .argParser(wholeNumber(1, LIMITS.runs))
        .conflicts('json'),
    )
    .option('--json', 'print the shares as JSON')
    .action(async (script: string, options) => (await import('./simulate')).simulate(script, options))
}
