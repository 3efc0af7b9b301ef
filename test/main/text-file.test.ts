import { openSync } from 'node:fs'
import iconv from 'iconv-lite'
import { expect, test, vi } from 'vitest'
import { decodeText, readUserFile } from '../../main/text-file'

vi.mock('node:fs', { spy: true })

test('a path that runs through a file names no file', () => {
  expect(() => readUserFile('package.json/cars.csv')).toThrow('cannot be read: there is no such file.')
})

test.skipIf(process.platform === 'win32')('input that has no size and no end is refused at the limit', () => {
  expect(() => readUserFile('/dev/zero')).toThrow('“zero” is over the limit of 20 MB.')
})

test.each([
  ['EACCES', 'permission was refused'],
  ['EBUSY', 'another program is using it'],
])('%s is put in words', (code, reason) => {
  openSync.mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code })
  })
  expect(() => readUserFile('package.json')).toThrow(`“package.json” cannot be read: ${reason}.`)
})

test.each(['utf8', 'windows-1252'])('letters that come only after a megabyte of ASCII are read as %s', (encoding) => {
  const text = `${'The old van of the crew,90\n'.repeat(40_000)}Citroën,“the café’s van”\n`
  expect(decodeText(Buffer.from(iconv.encode(text, encoding))).slice(-40)).toBe(text.slice(-40))
})
