import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { motorpool } from '../../cli'
import { makeTempFolder, removeFolder } from '../../folders'
import { readPdf } from '../../pdf'

const folder = makeTempFolder()
const campaign = join(folder, 'salt')
const output = join(folder, 'out.pdf')

beforeAll(() => void motorpool('new', campaign, '--rules', 'old-school', '--sample'))
afterAll(() => removeFolder(folder))

function made(command: string, ...args: string[]) {
  expect(motorpool(command, campaign, '-o', output, ...args)).toMatchObject({ status: 0, stderr: '' })
  return readPdf(output)
}

test('sheets prints every vehicle, with its damage and service record', async () => {
  const { pages, bookmarks } = await made('sheets', '--paper', 'letter')
  expect(bookmarks).toHaveLength(9)
  expect(pages[0]).toMatchObject({ width: 612, height: 792 })
  expect(pages[0].text).toContain('22 of 48')
  expect(pages[0].text).toContain('Rammed from behind by Jackal')
})

test('sheets prints those that are named, however they are typed', async () => {
  const { bookmarks, pages } = await made('sheets', "widow's mite", 'MAGPIE', '--paper', 'a4', '--marking', 'clean')
  expect(bookmarks).toEqual(['Widow’s Mite', 'Magpie'])
  expect(Math.round(pages[0].height)).toBe(842)
  expect(pages[1].text).toContain('48 of 48')
})

test('a pack and a report are of the encounter named', async () => {
  expect(
    (await made('sheets', '--layout', 'pack', '--encounter', "run to kessler's ferry", '--with', 'rule-cards')).text,
  ).toMatch(/RUN TO KESSLER’S FERRY.*House rules/s)
  const report = await made('sheets', '--layout', 'report', '--encounter', 'the toll at dry fork')
  expect(report.text).toContain('Jackal rams Magpie')
})

test('a recap is of the encounter closed last, and the road book answers to its older name', async () => {
  expect((await made('sheets', '--layout', 'recap')).text).toContain('nothing secret is on this page')
  expect((await made('sheets', '--layout', 'worksheet', '--encounter', 'The Salt Cup')).text).toContain(
    'Counters, to cut out',
  )
})

test('cards prints rules, vehicles and crew, or only some', async () => {
  const all = await made('cards')
  for (const words of ['Losing control', 'Tin Bishop', 'CREW Teo Okafor']) expect(all.text).toContain(words)
  expect((await made('cards', '--only', 'rules')).text).not.toContain('Magpie')
  const named = await made('cards', 'Teo Okafor')
  expect(named.text).toContain('Teo Okafor')
  expect(named.text).not.toMatch(/Losing control|Mara/)
})

test('a sheet whose service record cannot all be read says so', async () => {
  const damaged = join(folder, 'damaged')
  cpSync(campaign, damaged, { recursive: true })
  writeFileSync(join(damaged, 'encounters', 'toll-at-dry-fork.json'), '{')
  expect(motorpool('sheets', damaged, 'Magpie', '-o', output).status).toBe(0)
  expect((await readPdf(output)).text).toContain('with a gap: an encounter cannot be read')
})

test('a character that no font has is named', () => {
  const other = join(folder, 'Road 🛣')
  motorpool('new', other, '--rules', 'cyber-pulp')
  const { status, stderr } = motorpool('sheets', other, '-o', output, '--marking', 'blank')
  expect({ status, stderr }).toEqual({ status: 0, stderr: 'No font has 🛣 (U+1F6E3), so it prints as “?”.\n' })
})

test.each([
  [['Nobody'], 'There is no vehicle called “Nobody” in this campaign.'],
  [
    ['--layout', 'pack'],
    'Choose one with --encounter: “Run to Kessler’s Ferry”, “The Salt Cup” or “Water for Gannet Wells”.',
  ],
  [['--with', 'cards'], '--with goes with --layout pack.'],
  [['--encounter', 'x'], '--encounter goes with --layout roadbook, pack, recap or report.'],
  [['--paper', 'a3'], 'a4, letter'],
])('%j is refused, and the old file is kept', (args, sentence) => {
  writeFileSync(output, 'old')
  const { status, stderr } = motorpool('sheets', campaign, '-o', output, ...args)
  expect(status).toBe(1)
  expect(stderr).toContain(sentence)
  expect(readFileSync(output, 'utf8')).toBe('old')
})

test('an output that cannot be written, or is no PDF, leaves nothing behind', () => {
  const place = join(folder, 'place')
  mkdirSync(join(place, 'taken.pdf'), { recursive: true })
  expect(motorpool('cards', campaign, '-o', join(place, 'taken.pdf')).stderr).toContain('could not be saved')
  expect(motorpool('cards', campaign, '-o', join(place, 'campaign.json')).stderr).toContain('must end in .pdf')
  expect(readdirSync(place)).toEqual(['taken.pdf'])
})
