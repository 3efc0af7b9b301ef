import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { act, newGame } from '../../../app/encounter/play'
import { openChase, parseCommand } from '../../../app/encounter/step'
import { oldSchool } from '../../../app/old-school'
import { generateRoute } from '../../../app/old-school/route/generate'
import { startOf } from '../../../app/old-school/rules/position'
import { needsCell } from '../../../app/old-school/sheets/needs-table'
import { castEntriesOf } from '../../../app/sheets/cast-rows'
import { PAPERS } from '../../../app/sheets/choices'
import { FOR_GAME_MASTER } from '../../../app/sheets/print-context'
import { storePicture } from '../../../main/storage/pictures'
import { randomRulings } from '../old-school/random'
import { luckFrom } from '../random-chases'
import { convoy } from './convoy'
import { flawsOf, garage, playing, printed } from './printing'

test('on random routes, the road book gives the die that the engine then needs at each thing', () => {
  const seen = new Set()
  for (let seed = 1; seed <= 30; seed++) {
    const luck = luckFrom(seed)
    const landscape = luck.pick(['city', 'highway', 'badlands', 'mountain'])
    const { obstacles, stretches, forks } = generateRoute({ landscape, length: 4_000, seed })
    const rulings = { ...randomRulings(luck), maxSpeedChange: null }
    for (const obstacle of obstacles) {
      const fork = forks.find(({ id }) => id === obstacle.fork)
      const speed = luck.between(2, 11) * 10
      const position = obstacle.position + (fork ? startOf(fork) : 0) - 1
      const car = { id: 'car', maxSpeed: luck.between(90, 140), maxHp: 40, hp: luck.pick([40, 15]), driver: 'ann' }
      const chase = openChase(oldSchool, {
        rules: 'old-school',
        rulings,
        road: luck.between(-2, 0),
        obstacles: [obstacle],
        stretches,
        forks,
        vehicles: [{ ...car, speed, position, fork: obstacle.fork, flying: luck.percent(10) }],
        people: [{ id: 'ann', dex: luck.between(8, 17), driveBonus: luck.between(0, 2) }],
      })
      const command = parseCommand(oldSchool, { do: 'drive', vehicle: 'car', speed })
      const [{ events }] = act(oldSchool, newGame(chase), { type: 'attempt', command }, luck.thrower).play.steps
      const met = events.find(({ type }) => type === 'check' || type === 'fellShort')
      const least = rulings.driveCheck === 'roll-under' ? 0 : 1
      const played = !met ? '–' : met.type === 'fellShort' ? '×' : String(Math.max(least, met.needs))
      expect(needsCell(chase, castEntriesOf(chase)[0], speed, chase.obstacles[0])).toBe(played)
      seen.add(played.replace(/\d+/, 'die'))
    }
  }
  expect([...seen].sort()).toEqual(['die', '×', '–'])
})

test.each(PAPERS)('on %s a convoy’s pack has its gangs as rows, and marks the game master’s pages', async (paper) => {
  const { pages, bookmarks } = await printed(playing(newGame(convoy())), { layout: 'pack', paper })
  expect(bookmarks).toEqual(['Road book', 'Game master’s screen', 'Long Mercy'])
  expect(flawsOf(pages)).toEqual([])
  const [sheet, ...own] = pages.toReversed().map(({ text }) => text)
  expect(own.length).toBeLessThanOrEqual(4)
  for (const text of own) expect(text).toContain(FOR_GAME_MASTER)
  expect(sheet).not.toMatch(/game master|The tank holds sand|Spike strip/)
  const book = own.join(' ')
  expect(book.match(/Pistol d20/g)).toHaveLength(1)
  for (const words of [
    'Reach the ferry',
    'Spike strip secret',
    'Cruiser 1 and Cruiser 2 arrive 200 ft behind',
    'Wasp 6',
    'Oil slick',
  ]) {
    expect(book).toContain(words)
  }
})

test('a sheet carries the game master’s notes only when asked, and then says whose it is', async () => {
  const contents = garage('old-school', { notes: 'The tank holds sand.' })
  for (const layout of ['sheet', 'half-sheet'] as const) {
    expect((await printed(contents, { layout })).text).not.toMatch(/sand|game master/)
    expect((await printed(contents, { layout, notes: true })).text).toMatch(/sand.*For the game master’s eyes/s)
  }
})

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC'

test('a picture is on the sheet and the cards, once in the file, and a missing or broken one is left out', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'motorpool-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const whole = await storePicture(folder, Buffer.from(PNG, 'base64'))
  const broken = await storePicture(folder, Buffer.from('ffd8ff00', 'hex'))
  const imagesIn = async (picture: string, layout: 'sheet' | 'cards') => {
    const contents = { ...garage('old-school', { picture }, 2, { picture }), folder }
    const { bytes, pages } = await printed(contents, { layout, ruleCards: false })
    expect([pages.length, ...flawsOf(pages)]).toEqual([1])
    return Buffer.from(bytes).toString('latin1').split('/Subtype /Image').length - 1
  }
  expect([await imagesIn(whole, 'sheet'), await imagesIn(whole, 'cards')]).toEqual([1, 1])
  expect([await imagesIn(broken, 'sheet'), await imagesIn(`${'0'.repeat(64)}.png`, 'cards')]).toEqual([0, 0])
})
