import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pdfText, pictureWidths, readPdf } from '../pdf'
import { expect, test } from './harness'
import type { App } from './harness/app'
import { launchCampaign } from './harness/campaign'
import { button, chooseRow, field, goTo, savePdf } from './harness/controls'

/** A page of a preview holds its words, for screen readers. */
const pageWith = (app: App, words: string) => app.page.locator('canvas', { hasText: words }).first()
const layout = (app: App, name: string) => app.page.getByRole('radio', { name: new RegExp(`^${name}`) })

/** The last is called `lastName`. */
async function addVehicles(app: App, count: number, lastName = 'Last') {
  const vehicles = Array.from({ length: count }, (_, number) => ({
    id: `car-${number}`,
    name: number === count - 1 ? lastName : `Car ${number}`,
    maxSpeed: 90,
    maxHp: 30,
  }))
  await app.call('campaign:edit', { type: 'put', label: 'Add vehicles', vehicles })
}

test('the editor’s preview follows typing, and saves the sheet that it shows', async ({ app }) => {
  await launchCampaign(app, 'old-school', true)
  await chooseRow(app, 'Magpie')
  await expect(pageWith(app, '22 of 48')).toBeVisible()
  await field(app, 'Top speed').fill('140')
  await expect(pageWith(app, '140 mph')).toBeVisible()
  await expect(field(app, 'Top speed')).toBeFocused()

  await app.page.getByLabel('Paper').selectOption('a4')
  const { pages } = await readPdf(await savePdf(app, 'magpie.pdf'))
  expect(pages.map(({ height }) => Math.round(height))).toEqual([842])
  for (const words of ['140 mph', '22 of 48', 'Rammed from behind by Jackal']) expect(pages[0].text).toContain(words)

  await app.page.getByLabel('Strike current damage').uncheck()
  await expect(pageWith(app, '48 of 48')).toBeVisible()
  await app.page.getByText('Card', { exact: true }).click()
  await expect(pageWith(app, 'top mph')).toBeVisible()
  await button(app, 'Enlarge').click()
  await expect(app.page.getByRole('dialog').locator('canvas')).toContainText('Magpie')
  expect(await app.accessibilityProblems()).toEqual([])

  await app.restart()
  await expect(app.page.getByLabel('Paper')).toHaveValue('a4')
})

test('the Print screen shows each layout, in either theme, and saves a pack', async ({ app }) => {
  await launchCampaign(app, 'cyber-pulp', true, { theme: 'dark' })
  await goTo(app, 'Print')
  await expect(pageWith(app, 'NIGHTJAR')).toBeVisible()
  expect(await app.accessibilityProblems()).toEqual([])
  await app.setTheme('light')

  await layout(app, 'Record sheets').focus()
  for (const words of [
    'd20 needed',
    'Skill and AC',
    'game master’s screen',
    'road book',
    'road book',
    'chase recap',
    'after-action report',
  ]) {
    await app.page.keyboard.press('ArrowDown')
    await expect(pageWith(app, words)).toBeVisible()
    if (words === 'Skill and AC') expect(await app.accessibilityProblems()).toEqual([])
  }
  await layout(app, 'Game-night pack').check()
  await app.page.getByLabel('Include rule cards').check()
  const { bookmarks } = await readPdf(await savePdf(app, 'pack.pdf'))
  expect(bookmarks).toEqual(expect.arrayContaining(['Road book', 'Nightjar', 'Rule cards']))

  await goTo(app, 'History')
  await app.page.getByRole('listbox', { name: 'Past chases' }).getByRole('option').last().click()
  const headline = await app.page.getByRole('region', { name: 'Recap' }).getByRole('heading').first().innerText()
  expect(await app.accessibilityProblems()).toEqual([])
  await button(app, 'Copy as Markdown').click()
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain(`**${headline}.**`)
  expect(await pdfText(await savePdf(app, 'recap.pdf'))).toContain(headline)

  await goTo(app, 'Print')
  await layout(app, 'Record sheets').check()
  await button(app, 'None').click()
  await expect(app.page.getByText('No vehicle is chosen')).toBeVisible()
  await expect(button(app, 'Save PDF')).toBeDisabled()
  await app.page.getByRole('checkbox', { name: 'Psalm' }).check()
  await goTo(app, 'Garage')
  await goTo(app, 'Print')
  await app.answerDialog(join(app.folder, 'psalm'))
  await button(app, 'Save PDF').click()
  const toast = await app.page.locator('.toast', { hasText: 'Saved “psalm.pdf”.' }).boundingBox()
  const save = await button(app, 'Save PDF').boundingBox()
  expect(toast.x).toBeGreaterThan(save.x + save.width)
  expect((await readPdf(join(app.folder, 'psalm.pdf'))).bookmarks).toEqual(['Psalm'])
})

test('an empty campaign can still print a blank sheet, and says what else to do', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', false)
  await goTo(app, 'Print')
  await button(app, 'Show a blank sheet').click()
  await expect(pageWith(app, 'Draw a line half-way')).toBeVisible()
  await layout(app, 'After-action report').check()
  await expect(app.page.getByText('No chase has ended yet')).toBeVisible()
  expect(await app.accessibilityProblems()).toEqual([])
})

test('a character that no font has is named before printing, even beyond the preview', async ({ app }) => {
  await launchCampaign(app, 'old-school', false)
  await addVehicles(app, 30, '红旗 🚗')
  await goTo(app, 'Print')
  await expect(app.page.getByText('The first 24 pages')).toBeVisible()
  expect(await pdfText(await savePdf(app, 'all.pdf'))).toContain('红旗 ?')
  expect(await app.messageBoxes()).toMatchObject([{ detail: expect.stringContaining('🚗 (U+1F697)') }])

  await button(app, 'None').click()
  await app.page.getByRole('searchbox').fill('红旗')
  await button(app, 'All').click()
  await expect(app.page.getByRole('alert').filter({ hasText: 'No font has 🚗' })).toBeVisible()
})

test('a long job shows its progress and can be cancelled, and a failed one says why; neither leaves a file', async ({
  app,
}) => {
  await launchCampaign(app, 'old-school', false)
  await addVehicles(app, 2_000)
  await goTo(app, 'Print')
  await app.answerDialog(join(app.folder, 'fleet.pdf'))
  await button(app, 'Save PDF').click()
  await expect(app.page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d*[1-9]/)
  await layout(app, 'Game master’s screen').check()
  await expect(pageWith(app, 'game master’s screen')).toBeVisible()
  await button(app, 'Cancel').click()
  await expect(app.page.getByRole('progressbar')).toBeHidden()

  await app.answerDialog(join(app.folder, 'gone', 'screen.pdf'))
  await button(app, 'Save PDF').click()
  await expect(app.page.getByText('“screen.pdf” could not be saved: its folder is no longer there.')).toBeVisible()
  expect(readdirSync(app.folder).filter((file) => file.includes('.pdf'))).toEqual([])
  expect(existsSync(await savePdf(app, 'screen.pdf'))).toBe(true)
})

for (const [paper, paperWidth, inPrinter, size] of [
  ['a4', 595, 'Letter', [612, 792]],
  ['letter', 612, 'A4', [595, 842]],
] as const) {
  test(`Print gives the printer ${paper} cards at their size on ${inPrinter}, and nothing of the window`, async ({
    app,
  }) => {
    await launchCampaign(app, 'old-school', true, { theme: 'dark' })
    // There is no printer here, so Chromium prints what it would have sent to a file.
    await app.electron.evaluate(({ BrowserWindow }, pageSize) => {
      const [{ webContents }] = BrowserWindow.getAllWindows()
      webContents.print = async (_options, done) => {
        const bytes = await webContents.printToPDF({ pageSize })
        Object.assign(globalThis, { spooled: bytes.toString('base64') })
        done(true, '')
      }
    }, inPrinter)
    await goTo(app, 'Print')
    await layout(app, 'Cards').check()
    for (const kind of ['Vehicles', 'Crew']) await app.page.getByRole('group', { name: kind }).getByText('None').click()
    await app.page.getByLabel('Paper').selectOption(paper)
    await expect(app.page.getByText('3 pages')).toBeVisible()
    await app.menu('File', 'Print…')
    await expect(app.page.getByText('Sent 3 pages to the printer.')).toBeVisible()

    const spooled = Buffer.from(await app.electron.evaluate(() => globalThis.spooled), 'base64')
    const { pages, text } = await readPdf(spooled)
    expect(pages).toHaveLength(3)
    for (const { width, height } of pages) expect(Math.hypot(width - size[0], height - size[1])).toBeLessThan(2)
    expect(text.trim()).toBe('')
    expect(await pictureWidths(spooled)).toEqual([expect.closeTo(paperWidth, -0.3)])
    expect(spooled.toString('latin1').match(/\/Subtype \/Image/g)?.length).toBeGreaterThanOrEqual(3)
  })
}
