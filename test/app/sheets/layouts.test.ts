import { describe, expect, test } from 'vitest'
import { LAYOUTS, PAPERS, paperFor } from '../../../app/sheets/choices'
import { SYSTEM_IDS, systemOf } from '../../../app/systems'
import { sampleOf } from '../../samples'
import { flawsOf, garage, printed } from './printing'

const SIZES = { a4: [595, 842], letter: [612, 792] }

describe.each(SYSTEM_IDS)('%s', (rules) => {
  const sample = sampleOf(rules)
  const { vehicles, people } = sample.campaign

  describe.each(PAPERS)('on %s', (paper) => {
    test.each(LAYOUTS.filter((layout) => layout !== 'pack'))(
      'the %s layout keeps its text inside the margins',
      async (layout) => {
        const { pages, missing, text } = await printed(sample, { layout, paper })
        for (const { width, height } of pages) {
          expect([width, height].map(Math.round).sort((one, other) => one - other)).toEqual(SIZES[paper])
        }
        expect(flawsOf(pages)).toEqual([])
        expect(missing).toEqual([])
        expect(text).not.toMatch(/undefined|NaN|null|\[object/)
        const usual = { sheet: vehicles.length, 'half-sheet': Math.ceil(vehicles.length / 2), recap: 1 }
        if (layout in usual) expect(pages).toHaveLength(usual[layout])
        if (layout === 'screen') expect(pages).toHaveLength(rules === 'old-school' ? 2 : 1)
        if (!['report', 'roadbook'].includes(layout)) expect(text).not.toContain('continued')
      },
    )

    test.each(['sheet', 'half-sheet'] as const)('a blank %s is one page that names nobody', async (layout) => {
      const { pages, text } = await printed(sample, { layout, paper, marking: 'blank' })
      expect(pages).toHaveLength(1)
      expect(flawsOf(pages)).toEqual([])
      for (const { name } of [...vehicles, ...people]) expect(text.toLowerCase()).not.toContain(name.toLowerCase())
    })
  })

  test('the rule cards and the screen cover every rule of the rulebook', async () => {
    const { rules: all } = await systemOf(rules).rulebook()
    for (const layout of ['cards', 'screen'] as const) {
      const { pages } = await printed(sample, { layout, vehicles: [], people: [] })
      const texts = pages.flatMap(({ text }) => text.split(/[\s,]+/))
      for (const { id } of all) expect(texts).toContain(id)
      expect(pages.at(-1)?.text).toMatch(/Motorpool’s own/i)
    }
  })

  test.each(PAPERS)('every open encounter has a pack of at most 8 pages on %s', async (paper) => {
    const open = [...sample.encounters.keys()].filter((id) => !sample.campaign.closed.some((one) => one.id === id))
    expect(open.length).toBeGreaterThan(0)
    for (const encounter of open) {
      const { pages } = await printed(sample, { layout: 'pack', paper, encounter })
      expect(pages.length).toBeLessThanOrEqual(8)
      expect(flawsOf(pages)).toEqual([])
    }
  })

  test('a pack holds cards only when they are asked for', async () => {
    const { bookmarks, text } = await printed(sample, { layout: 'pack', extras: ['cards', 'rule-cards'] })
    expect(bookmarks.slice(-2)).toEqual(['Vehicle and crew cards', 'Rule cards'])
    expect(text).toContain(systemOf(rules).credit)
  })

  test.each([
    [1, [1]],
    [9, [9]],
    [10, [9, 1]],
  ])('%i cards fill pages of %j, each in its place in the grid', async (count, perPage) => {
    const { pages } = await printed(garage(rules, {}, count), { layout: 'cards', ruleCards: false, vehicles: [] })
    const titles = pages.map(({ items }) => items.filter(({ text }) => /^Rider\d+x$/.test(text)))
    expect(titles.map(({ length }) => length)).toEqual(perPage)
    const [origin] = titles[0]
    for (const [place, { x, y }] of titles.flatMap((page) => [...page.entries()])) {
      expect([x - origin.x, y - origin.y].map(Math.round)).toEqual([(place % 3) * 180, Math.floor(place / 3) * 252])
    }
  })

  test('a layout with nothing to go on is refused by cause', async () => {
    const lone = garage(rules)
    await expect(printed(lone, { vehicles: [] })).rejects.toThrow('There is no vehicle to print.')
    await expect(printed(lone, { vehicles: ['gone'] })).rejects.toThrow('That vehicle is no longer in the campaign.')
    await expect(printed(lone, { layout: 'report', encounter: 'chase' })).rejects.toThrow('has been closed')
  })

  test('a deleted driver leaves an empty seat', async () => {
    const { text } = await printed(garage(rules, {}, 2, { deletedAt: '2027-01-01' }))
    expect(text).toContain('1 Driver')
    expect(text).not.toContain('Rider')
  })
})

test('the paper follows the locale', () => {
  const locales = ['en-US', 'en_US.UTF-8', 'fr-CA', 'es-MX', 'en-GB', 'de', 'zh-Hans-CN', 'C.UTF-8']
  expect(locales.map(paperFor)).toEqual(['letter', 'letter', 'letter', 'letter', 'a4', 'a4', 'a4', 'a4'])
})
