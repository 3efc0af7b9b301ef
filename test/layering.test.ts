import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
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

/** The folders of app/. Each may import only from those in the lines above its own. */
const LAYERS = [
  ['text'],
  ['input'],
  ['dice'],
  ['encounter'],
  ['analysis', 'cells', 'library', 'rulebook', 'sheets'],
  ['rule-set'],
  ['old-school', 'cyber-pulp'],
  ['systems'],
  ['scripts', 'player'],
  ['campaign'],
  ['import', 'printing'],
  ['export'],
  ['ipc'],
]

const folderOf = (file: string) => file.split('/')[1].replace(/\.ts$/, '')
const layerOf = (file: string) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)))
const inApp = sources.filter((file) => file.startsWith('app/'))

/** The files of app/ that it imports, for their types too, which the linter's rule against circles passes over. */
function importsOf(file: string): string[] {
  const paths = readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g)
  return [...paths].map(([, path]) => posix.join(posix.dirname(file), path)).filter((path) => path.startsWith('app/'))
}

test('every folder of app/ has a layer, and imports only from those before it', () => {
  expect(new Set(inApp.map(folderOf))).toEqual(new Set(LAYERS.flat()))
  const crossings = inApp.flatMap((file) =>
    importsOf(file).flatMap((other) => (folderOf(other) === folderOf(file) ? [] : { file, other })),
  )
  expect(crossings).toContainEqual({ file: 'app/systems.ts', other: 'app/old-school' })
  expect(crossings.filter(({ file, other }) => layerOf(other) >= layerOf(file))).toEqual([])
})
