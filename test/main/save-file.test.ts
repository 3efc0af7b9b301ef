import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { saveFile } from '../../main/save-file'
import { makeTempFolder, removeFolder } from '../folders'

/** libuv's flag for opening a file without sharing it, as a PDF viewer does. */
const EXCLUSIVE = 0x1000_0000

function tempFolder() {
  const folder = makeTempFolder()
  onTestFinished(() => removeFolder(folder))
  return folder
}

test.runIf(process.platform === 'win32')('saving over a file that a viewer holds says to close it there', async () => {
  const folder = tempFolder()
  const path = join(folder, 'Cards.pdf')
  writeFileSync(path, 'old')
  const viewer = openSync(path, EXCLUSIVE)
  await expect(saveFile(path, Buffer.from('new'))).rejects.toThrow(
    '“Cards.pdf” could not be saved: it is open in a viewer or another program. Close it there, and try again.',
  )
  closeSync(viewer)
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['Cards.pdf'], 'old'])
  await saveFile(path, Buffer.from('new'))
  expect(readFileSync(path, 'utf8')).toBe('new')
})

test('a folder of the same name is not taken for an open file', async () => {
  const path = join(tempFolder(), 'Cards.pdf')
  mkdirSync(path)
  await expect(saveFile(path, Buffer.from('new'))).rejects.toThrow('a folder is in its way')
})
