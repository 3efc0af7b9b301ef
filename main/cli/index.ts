#!/usr/bin/env node
import { Command } from 'commander'
import { Refusal } from '../../app/input/refusal'
import { capitalised } from '../../app/text/words'
import { description, version } from '../../package.json'
import { logError, logFile } from '../log'
import { Unopenable } from '../storage/faults'
import { addCommands } from './commands'

function sentenceFor(error: unknown): string {
  if (error instanceof Unopenable && error.kind === 'damaged') {
    return `${error.message} It has been left as it is; the desktop app can restore a backup.`
  }
  if (error instanceof Refusal) return error.message.replace(/[\r\n]+/g, ' ')
  logError(`motorpool ${process.argv.slice(2).join(' ')}`, error)
  return `Motorpool ran into a fault of its own; the details are in ${logFile()}.`
}

/** Commander writes "error: unknown option '--x'", with any suggestion on a second line. */
function asSentence(complaint: string): string {
  const text = complaint.replace(/^error: /, '').trim()
  return `${capitalised(text).replaceAll('\n', ' ')}${/[.)]$/.test(text) ? '' : '.'}\n`
}

// A reader such as `head` may stop listening before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`The output could not be written (${error.code}).`)
  process.exit(error.code === 'EPIPE' ? 0 : 1)
})

const program = new Command('motorpool')
  .description(description)
  .version(version)
  .helpCommand(true)
  .configureOutput({ outputError: (complaint, write) => write(asSentence(complaint)) })
addCommands(program)
// So that a mistyped command is named, and not the arguments after it. Set last, or every command would inherit it.
program.passThroughOptions().allowExcessArguments()

program.parseAsync().catch((error) => {
  console.error(sentenceFor(error))
  process.exitCode = 1
})
