import { checkFileSize } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import { readUserFile } from '../text-file'
import { serveByName } from '../workers'
import { contentOf } from './content'
import { exportText } from './export-text'
import type { Jobs } from './jobs'
import { ImportSession } from './session'

let session: ImportSession | undefined

function opened(): ImportSession {
  if (session) return session
  throw new Refusal('The import was interrupted, and nothing was changed. Choose the file again.')
}

const jobs: Jobs = {
  async open(name, source, roster) {
    if (!('path' in source)) checkFileSize(name, 'text' in source ? source.text.length : source.bytes.length)
    const content =
      'text' in source
        ? source
        : await contentOf('path' in source ? readUserFile(source.path) : Buffer.from(source.bytes))
    session = await ImportSession.open(name, content, roster)
    return session.plan([])
  },
  plan: (choices) => opened().plan(choices),
  rows: (page) => opened().rows(page),
  finish: (choices, roster) => opened().finish(choices, roster),
  export: exportText,
}

serveByName(jobs)
