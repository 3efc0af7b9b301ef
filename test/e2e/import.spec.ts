import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { motorpool } from '../cli'
import { workbookOf } from '../workbook'
import { expect, test } from './harness'
import type { App } from './harness/app'

const FLEET =
  'Make,Model,HP,Top speed,Frame\nBorgward,Isabella,75,150,33\nTatra,603,95,brisk,36\nGoliath,Van,40,100,50\n'

async function launch(app: App, theme: 'light' | 'dark', ...flags: string[]) {
  const campaign = join(app.folder, 'campaign')
  motorpool('new', campaign, '--rules', 'old-school', ...flags)
  const page = await app.launch({ campaign, theme })
  await expect(page.getByRole('heading', { name: 'Garage' })).toBeVisible()
  return page
}

async function stored(app: App) {
  const { view } = await app.call('app-state:read')
  return { vehicles: view?.campaign.vehicles, people: view?.campaign.people }
}

async function choose(app: App, name: string, content?: string | Uint8Array) {
  const file = join(app.folder, name)
  if (content) writeFileSync(file, content)
  await app.menu('File', 'Import…')
  await app.answerDialog(file)
  await app.page.getByRole('button', { name: 'Choose a file…' }).click()
}

function paste(page: Page, text: string) {
  return page.evaluate((cells) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', cells)
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, text)
}

function drop(page: Page, name: string, content: string | Buffer) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    { name, bytes: [...Buffer.from(content)] },
  )
}

test('columns, the unit and rows can be changed, and the import is one undo', async ({ app }) => {
  const page = await launch(app, 'light')
  await choose(app, 'fleet.csv', FLEET)
  const dialog = page.getByRole('dialog', { name: 'Import fleet.csv' })
  await expect(dialog).toContainText('it looks like horsepower')
  await dialog.getByLabel('Field for Frame').selectOption('Max hp')
  await dialog.getByLabel('Speed unit').selectOption('km/h')
  await dialog.getByLabel('Action for row 4').selectOption('Skip')
  await expect(dialog.getByRole('row', { name: /Borgward Isabella 93 33/ })).toBeVisible()
  expect(await app.problemsInBothThemes()).toEqual([])

  await dialog.getByRole('button', { name: 'Borgward Isabella' }).focus()
  await page.keyboard.press('ArrowDown')
  await expect(dialog.getByRole('button', { name: 'Tatra 603' })).toBeFocused()
  await page.keyboard.press('Enter')
  const row = page.getByRole('dialog', { name: 'Row 3' })
  await expect(row).toContainText('“brisk” is not a speed')
  expect(await app.problemsInBothThemes()).toEqual([])
  await row.getByLabel('Top speed').fill('170 km/h')
  await page.keyboard.press('Enter')
  await dialog.getByRole('radio', { name: 'Problems (0)' }).waitFor()
  await dialog.getByRole('radio', { name: 'Report' }).check()
  await expect(dialog.getByRole('region', { name: 'Report' })).toContainText('km/h to mph')
  expect(await app.problemsInBothThemes()).toEqual([])

  await dialog.getByRole('button', { name: 'Import 2 vehicles' }).click()
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Borgward Isabella')
  expect((await stored(app)).vehicles).toMatchObject([
    { name: 'Borgward Isabella', maxSpeed: 93, maxHp: 33 },
    { name: 'Tatra 603', maxSpeed: 106, maxHp: 36 },
  ])
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(page.getByText('No vehicles yet')).toBeVisible()
})

test('pasted cells are asked about, and a changed row offers update, copy or skip', async ({ app }) => {
  const page = await launch(app, 'light')
  await paste(page, 'Callsign\tTop Speed\nMagpie\t220 (22)\nJackal\t176 (17)')
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  expect(await app.accessibilityProblems()).toEqual([])
  await page.getByLabel('Name column').selectOption('Callsign')
  await page.getByLabel('Speed unit').selectOption('d20 squares a round')
  await page.getByRole('button', { name: 'Import 2 vehicles' }).click()
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Magpie')

  await drop(page, 'again.csv', 'Name,Speed\nMagpie,130\nJackal,100')
  await expect(page.getByText('1 to add; 1 already in the campaign.')).toBeVisible()
  const action = page.getByLabel('Action for row 2')
  await expect(action.getByRole('option')).toHaveText(['Update', 'Copy', 'Skip'])
  await action.selectOption('Update')
  await expect(page.getByText('1 to update')).toBeVisible()
  await page.getByRole('button', { name: 'Import 1 vehicle' }).click()
  await expect.poll(async () => (await stored(app)).vehicles).toMatchObject([{ maxSpeed: 130 }, { maxSpeed: 100 }])

  await choose(app, 'block.txt', 'Méhari: AC 8 [11], HP 44, Speed 85 mph')
  await expect(page.getByRole('row', { name: /Méhari 85 44 11/ })).toBeVisible()
  await page.getByLabel('Encoding').selectOption('Windows-1252')
  await expect(page.getByRole('button', { name: 'MÃ©hari' })).toBeVisible()
})

test('a refused file says why, and a workbook of 20,000 rows scrolls to its end', async ({ app }) => {
  const page = await launch(app, 'dark')
  await drop(page, 'rules.pdf', '%PDF-1.7')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('This is a PDF')
  expect(await app.accessibilityProblems()).toEqual([])
  await page.keyboard.press('Escape')

  const cars = Array.from({ length: 20_000 }, (_, index) => [`Car ${index + 1}`, 90])
  await choose(
    app,
    'all.xlsx',
    workbookOf({
      Cars: [['Name', 'Speed'], ...cars],
      Party: [
        ['Name', 'Dex'],
        ['Mara', 14],
      ],
    }),
  )
  await page.getByRole('button', { name: 'Car 1', exact: true }).press('End')
  await expect(page.getByRole('button', { name: 'Car 20000' })).toBeFocused()
  expect(await page.getByRole('dialog').getByRole('row').count()).toBeLessThan(50)
  await page.getByLabel('Import as').selectOption('Leave out')
  await page.getByRole('button', { name: 'Import 1 person' }).click()
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Mara')
  expect(await stored(app)).toMatchObject({ vehicles: [], people: [{ dex: 14 }] })
})

test('history exports as CSV, and a vehicle goes to a friend with its crew', async ({ app }) => {
  const page = await launch(app, 'light', '--sample')
  await app.menu('File', 'Export…')
  await page.getByRole('radio', { name: 'History' }).check()
  expect(await app.accessibilityProblems()).toEqual([])
  await app.answerDialog(join(app.folder, 'history.csv'))
  await page.getByRole('button', { name: 'Save as…' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(readFileSync(join(app.folder, 'history.csv'), 'utf8')).toContain(',magpie,Magpie,hit,')

  await app.answerDialog(join(app.folder, 'magpie.json'))
  await page.getByRole('button', { name: 'More' }).click()
  await page.getByRole('menuitem', { name: 'Export with its crew…' }).click()
  await expect(page.getByText('Exported magpie.json.').first()).toBeVisible()
  const magpie = (await stored(app)).vehicles?.find(({ id }) => id === 'magpie')

  await app.call('campaign:create', { name: 'A friend’s', rules: 'old-school' })
  await expect(page.getByText('No vehicles yet')).toBeVisible()
  await choose(app, 'magpie.json')
  await page.getByRole('button', { name: 'Import 1 vehicle and 3 people' }).click()
  await expect.poll(async () => (await stored(app)).vehicles).toEqual([magpie])
})

test('an encounter file and a whole campaign are exported, and taken whole from a drop', async ({ app }) => {
  const page = await launch(app, 'light', '--sample')
  const view = async () => (await app.call('app-state:read')).view
  const sent = await view()
  for (const [choice, file] of [
    ['The whole campaign', 'all.motorpool'],
    ['One encounter', 'one.json'],
  ]) {
    await app.menu('File', 'Export…')
    await page.getByRole('radio', { name: choice }).check()
    await app.answerDialog(join(app.folder, file))
    await page.getByRole('button', { name: /^(Save as|Choose the encounter)…$/ }).click()
    if (choice === 'One encounter')
      await page.getByRole('dialog').getByRole('option', { name: 'Closed' }).first().click()
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }

  await app.call('campaign:create', { name: 'A friend’s', rules: 'old-school' })
  await expect(page.getByText('No vehicles yet')).toBeVisible()
  await choose(app, 'all.motorpool')
  await expect(page.getByText('leave its crews, encounters, history')).toBeVisible()
  await page.getByRole('button', { name: 'Only its vehicles and people…' }).click()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await drop(page, 'one.json', readFileSync(join(app.folder, 'one.json')))
  await page.getByRole('button', { name: 'Add the encounter' }).click()
  await expect(page.getByRole('button', { name: 'Start the chase' })).toBeVisible()
  expect(await view()).toMatchObject({ encounters: [{ running: null }], campaign: { vehicles: [] } })

  await drop(page, 'all.motorpool', readFileSync(join(app.folder, 'all.motorpool')))
  await page.getByRole('button', { name: 'Open the campaign' }).click()
  await expect.poll(async () => (await view()).campaign).toEqual(sent.campaign)
  expect((await view()).folder).not.toBe(sent.folder)
})
