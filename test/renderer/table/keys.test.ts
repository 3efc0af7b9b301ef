import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { ROOT } from '../../../main/files'
import { SHORTCUTS } from '../../../renderer/frame/shortcuts'
import { VIEWS } from '../../../renderer/systems'

// The views expect a window as they load.
vi.hoisted(() => vi.stubGlobal('motorpool', { listen() {} }).stubGlobal('navigator', { userAgent: '' }))

/** As a control's `shortcut`, in an action bar's `choice`, or in a map given to `useKeys`. */
const BINDINGS = /shortcut(?:="|: ')([a-z%])["']|choice\([^\n)]*?\)?[^\n)]*?'([a-z])',|(?:[{,] |^ +)'?([a-z%])'?: /gm

function keysBoundIn(...folders) {
  const sources = folders
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name)))
    .filter((path) => path.endsWith('.tsx'))
    .flatMap((path) => readFileSync(path, 'utf8').match(/useKeys\([\s\S]*?\)\n|shortcut[=:].*|choice\(.*/g) ?? [])
  return new Set(sources.flatMap((source) => [...source.matchAll(BINDINGS)].map((match) => match.slice(1).join(''))))
}

const keysIn = ({ shortcuts }) => shortcuts.flatMap(([, ...keys]) => keys)
const letters = (keys) => [...new Set(keys)].filter((key) => /^[a-z%]$/.test(key)).sort()
const shared = keysIn(SHORTCUTS.find(({ title }) => title === 'At the table'))

test('the list has every letter that the table binds, and no other', () => {
  const bound = [...keysBoundIn('renderer/table', 'renderer/analysis')]
  // These take the place of a board's turn, so they may use its letters.
  const inPlaceOfTurn = keysIn(SHORTCUTS.find(({ title }) => title === 'A gang’s turn, and a cue'))
  expect(letters(bound)).toEqual(letters([...shared, ...inPlaceOfTurn]))
})

test.each(Object.keys(VIEWS))(
  'the %s board lists every letter that it binds, and takes none of the table’s',
  (rules) => {
    const listed = keysIn(VIEWS[rules].shortcuts)
    expect(letters([...keysBoundIn(`renderer/${rules}/board`), 'q'])).toEqual(letters(listed))
    expect(listed.filter((key) => shared.includes(key))).toEqual([])
    expect(new Set(listed).size).toBe(listed.length)
  },
)
