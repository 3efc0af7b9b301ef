import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../main/files'

/** Old-School Essentials is another game, whose characters can be imported under either system. */
const SYSTEM_NAME = /old[-_ ]?school(?! Essentials)|cyber[-_ ]?pulp/i
const MAY_NAME_A_SYSTEM = /^(app|renderer)\/(systems\.ts$|old-school\/|cyber-pulp\/)/

const sources = ['app', 'main', 'renderer'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|css|html)$/.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
)

const namesASystem = (file: string) => SYSTEM_NAME.test(readFileSync(join(ROOT, file), 'utf8'))

test('shared code names neither rule system', () => {
  const naming = sources.filter(namesASystem)
  expect(naming).toContain('app/systems.ts')
  expect(naming.filter((file) => !MAY_NAME_A_SYSTEM.test(file))).toEqual([])
})
