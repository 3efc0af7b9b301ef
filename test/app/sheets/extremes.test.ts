import { describe, expect, test } from 'vitest'
import { SILHOUETTES } from '../../../app/encounter/cast'
import { PAPERS } from '../../../app/sheets/choices'
import { missingInWords } from '../../../app/sheets/layout/font-metrics'
import { SYSTEM_IDS } from '../../../app/systems'
import { flawsOf, garage, printed, withoutSpaces } from './printing'

const OF_A_VEHICLE = ['sheet', 'half-sheet', 'cards', 'roadbook'] as const
const LONG_NAME = `${'Wm'.repeat(98)}Xyzq`
const LONG_NOTES = `${'The sump leaks and the radio only plays polkas. '.repeat(410)}Lastword`

describe.each(SYSTEM_IDS)('%s', (rules) => {
  describe.each(OF_A_VEHICLE)('%s', (layout) => {
    const wish = { layout, ruleCards: false }

    test.each([0, 1, 8, 40])('lists %i occupants', async (aboard) => {
      const { pages, text } = await printed(garage(rules, {}, aboard), {
        ...wish,
        paper: aboard === 1 ? 'a4' : 'letter',
      })
      expect(flawsOf(pages)).toEqual([])
      expect(new Set(text.match(/Rider\d+x/g)).size).toBe(aboard)
      if (aboard <= 8 && layout !== 'half-sheet') expect(pages).toHaveLength(1)
    })

    test.each(PAPERS)('prints all of names of 200 characters with no spaces, on %s', async (paper) => {
      const weapons = [{ name: LONG_NAME, damage: '2d6', shots: 100_000, fired: 31_000, range: 1_000_000 }]
      const long = { name: LONG_NAME, description: LONG_NAME, weapons }
      const contents = garage(rules, long, 2, { ...long, maxHp: 100_000 }, { name: LONG_NAME, date: LONG_NAME })
      const { pages, text } = await printed(contents, { ...wish, paper })
      expect(flawsOf(pages)).toEqual([])
      expect(withoutSpaces(text)).toContain(layout === 'cards' ? LONG_NAME : LONG_NAME.toUpperCase())
    })
  })

  test.each(['sheet', 'half-sheet', 'roadbook'] as const)(
    'long notes run on to their last word in a %s',
    async (layout) => {
      const notes = LONG_NOTES.replaceAll('polkas. The sump', 'polkas.\nThe sump').slice(-20_000)
      const { pages, text } = await printed(garage(rules, { notes }), { layout, notes: true })
      expect(pages.length).toBeGreaterThan(3)
      expect(flawsOf(pages)).toEqual([])
      expect(text.match(/polkas/g)).toHaveLength(410)
      expect(pages.at(-1)?.text).toContain('Lastword')
    },
  )

  test('notes that are one word of 20,000 letters are all there', async () => {
    const { pages, text } = await printed(garage(rules, { notes: 'q'.repeat(20_000) }), { notes: true })
    expect(flawsOf(pages)).toEqual([])
    expect(text.match(/q{20,}|(?<=qq )q+/g)?.join('')).toHaveLength(20_000)
  })
})

describe('Old School figures at their limits', () => {
  test.each([
    [{ maxHp: 1 }, '1 of 1'],
    [{ maxHp: 2_000, hp: 1_234 }, '1,234 of 2,000'],
    [{ maxHp: 100_000, hp: 0, maxSpeed: 5_000, tires: 'heavy', tireCount: 100, blownTires: 40 }, '0 of 100,000'],
    [{ maxHp: 999, maxSpeed: 1, tires: 'heavy', tireCount: 18, overturned: true, motorDamaged: true }, '999 of 999'],
  ])('%j', async (vehicle, hp) => {
    for (const layout of ['sheet', 'half-sheet', 'cards'] as const) {
      const { pages, text } = await printed(garage('old-school', vehicle), {
        layout,
        paper: 'letter',
        ruleCards: false,
      })
      expect(pages).toHaveLength(1)
      expect(flawsOf(pages)).toEqual([])
      expect(text).toContain(hp)
    }
  })

  test('every silhouette can be drawn', async () => {
    const { campaign, encounters } = garage('old-school', {}, 0)
    const vehicles = SILHOUETTES.map((silhouette) => ({ ...campaign.vehicles[0], id: silhouette, silhouette }))
    const { pages } = await printed({ campaign: { ...campaign, vehicles }, encounters })
    expect(pages).toHaveLength(SILHOUETTES.length)
    expect(flawsOf(pages)).toEqual([])
  })
})

describe('writing systems', () => {
  const NAMES = [
    'Łoś Đặng Nguyễn Ōtani',
    'Οδυσσέας',
    'Жигули Їжак',
    '红旗 轿车',
    'はやぶさ 隼',
    '현대 포니',
    'Zoe\u0308',
  ]

  test.each(NAMES)('%s is real text', async (name) => {
    const { text, missing, pages } = await printed(garage('old-school', {}, 1, { name }))
    expect(missing).toEqual([])
    expect(text).toContain(name.normalize('NFC'))
    expect(flawsOf(pages)).toEqual([])
  })

  test('ideographs wrap without spaces', async () => {
    const notes = '这辆车的油箱漏了，收音机只放波尔卡。'.repeat(20)
    const { text, pages } = await printed(garage('old-school', { notes }), { notes: true })
    expect(withoutSpaces(text)).toContain(notes)
    expect(flawsOf(pages)).toEqual([])
    expect(pages.flatMap(({ items }) => items).filter(({ text }) => /^[，。]/.test(text))).toEqual([])
  })

  test('only the fonts that are used are embedded', async () => {
    const fontsOf = async (name: string) =>
      Buffer.from((await printed(garage('old-school', { name }))).bytes).toString('latin1')
    expect(await fontsOf('Magpie')).not.toContain('NotoSans')
    expect((await fontsOf('はやぶさ隼')).match(/NotoSans(SC|JP|KR)/)?.[1]).toBe('JP')
  })

  test('a character that no font has is named, and prints as a question mark', async () => {
    const { text, missing } = await printed(garage('old-school', {}, 1, { name: 'Kit 🚗\ufe0f א' }))
    expect(text).toContain('Kit ? ?')
    expect(missingInWords(missing)).toBe('No font has 🚗 (U+1F697) or א (U+05D0), so each prints as “?”.')
  })

  test('markup in a name stays text', async () => {
    const name = '<b>Kit</b> (\\) <svg/>'
    expect((await printed(garage('old-school', {}, 1, { name }))).text).toContain(name)
  })

  test('a font that has made one document still gives the next its letters', async () => {
    await printed(garage('old-school', { name: 'ӁӜӞӢӦ' }))
    expect((await printed(garage('old-school', { name: 'ЖЗИО' }))).text).toContain('ЖЗИО')
  })
})
