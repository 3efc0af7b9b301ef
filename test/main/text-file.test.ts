import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { readUserFile } from '../../main/text-file'

vi.mock('node:fs', { spy: true })

test('a path that runs through a file names no file', () => {
  expect(() => readUserFile('package.json/cars.csv')).toThrow('cannot be read: there is no such file.')
})

test.each([
  ['EACCES', 'permission was refused'],
  ['EBUSY', 'another program is using it'],
])('%s is put in words', (code, reason) => {
  readFileSync.mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code })
  })
  expect(() => readUserFile('package.json')).toThrow(`“package.json” cannot be read: ${reason}.`)
})
