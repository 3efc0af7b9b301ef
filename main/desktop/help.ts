import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, shell } from 'electron'
import { builtFile, ROOT, resourceFile } from '../files'
import { logFile } from '../log'
import { profileFolder } from '../profile'
import type { Dialogs } from './dialogs'

async function openText(dialogs: Dialogs, file: string): Promise<void> {
  const failure = await shell.openPath(file)
  if (failure) await dialogs.tell('info', 'No program here opens text files.', `The file is ${file}.`)
}

/** Other programs cannot read inside the app's archive, so the notices are gathered into the profile. */
async function openNotices(dialogs: Dialogs): Promise<void> {
  const parts = [
    resourceFile('credits.txt'),
    join(ROOT, 'LICENSE'),
    resourceFile('open-game-licence.txt'),
    builtFile('main', 'unbundled-licences.txt'),
    builtFile('main', 'licences.txt'),
    builtFile('renderer', 'licences.txt'),
  ]
  const texts = await Promise.all(parts.map((part) => readFile(part, 'utf8')))
  const file = join(profileFolder(), 'notices.txt')
  await writeFile(file, texts.join(`\n${'-'.repeat(80)}\n\n`))
  await openText(dialogs, file)
}

export async function showAbout(dialogs: Dialogs): Promise<void> {
  const credits = await readFile(resourceFile('credits.txt'), 'utf8')
  const answer = await dialogs.tell('info', `Motorpool ${app.getVersion()}`, credits, ['Licences', 'Close'])
  if (answer === 'Licences') await openNotices(dialogs)
}

export async function openErrorLog(dialogs: Dialogs): Promise<void> {
  if (existsSync(logFile())) await openText(dialogs, logFile())
  else await dialogs.tell('info', 'No errors have been logged.', `Any that happen will be written to ${logFile()}.`)
}
