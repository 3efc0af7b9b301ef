import { describe, expect, test } from 'vitest'
import { cellOf, readCell, withCell } from '../../../app/rulebook/grid'
import { isChanged, switchesOf } from '../../../app/rulebook/rulebook'
import { SYSTEM_IDS, systemOf } from '../../../app/systems'
import { rulebookMarkdown } from './markdown'

describe.each(SYSTEM_IDS)('the %s rulebook', async (id) => {
  const system = systemOf(id)
  const rulebook = await system.rulebook()
  const accepts = (rulings) => system.schemas.rulings.safeParse(rulings).success

  test('is what docs/ shows', async () => {
    await expect(rulebookMarkdown(system, rulebook)).toMatchFileSnapshot(`../../../docs/${id}.md`)
  })

  test('has one switch for each ruling of the engine', () => {
    const keys = switchesOf(rulebook).map(({ key }) => key)
    expect(keys.toSorted()).toEqual(Object.keys(system.schemas.rulings.parse({})).toSorted())
  })

  test('offers exactly the settings that the engine takes', () => {
    for (const { key, control } of switchesOf(rulebook)) {
      if (control.kind === 'choice') {
        for (const { value } of control.options) expect(accepts({ [key]: value }), `${key} ${value}`).toBe(true)
      }
      if (control.kind === 'amount') {
        const tried = [control.min - 1, control.min, control.max, control.max + 1, null]
        const taken = tried.map((value) => accepts({ [key]: value }))
        expect(taken, key).toEqual([false, true, true, false, control.empty !== undefined])
      }
    }
  })

  test('cites only rules that it has', () => {
    const cited = new Set(JSON.stringify(rulebook).match(/\b[OCR]\d+\b/g))
    expect([...cited].toSorted()).toEqual(rulebook.rules.map((rule) => rule.id).toSorted())
  })
})

test('a grid keeps only the cells that differ from the usual', async () => {
  const grid = switchesOf(await systemOf('old-school').rulebook()).find(({ key }) => key === 'armorTable').control
  const changed = withCell(grid, withCell(grid, {}, ['light', 'none'], 0.5), ['heavy', 'heavy'], 2)
  expect(changed).toEqual({ light: { none: 0.5 }, heavy: { heavy: 2 } })
  expect([cellOf(grid, changed, 'light', 'none'), cellOf(grid, changed, 'medium', 'light')]).toEqual([0.5, 0.25])
  expect(withCell(grid, changed, ['light', 'none'], 0.25)).toEqual({ heavy: { heavy: 2 } })
})

test('a cell is read as people write fractions', () => {
  expect(['¼', '1/2', ' 0,75 ', '.1', '2', '0'].map(readCell)).toEqual([0.25, 0.5, 0.75, 0.1, 2, 0])
  expect(['', 'half', '1/0', '-1', '1 2'].map(readCell)).toEqual([null, null, null, null, null])
})

test('a grid counts as changed only if a cell differs from the usual', async () => {
  const armorTable = switchesOf(await systemOf('old-school').rulebook()).find(({ key }) => key === 'armorTable')
  const changed = (cells) => isChanged(armorTable, { armorTable: cells }, { armorTable: {} })
  expect([{}, { light: { none: 0.25 } }, { light: { none: 0.5 } }].map(changed)).toEqual([false, false, true])
})
