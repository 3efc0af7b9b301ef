import { pdfText } from '../pdf'
import { expect, test } from './harness'
import { button, chooseRow, field, goTo, pick, savePdf } from './harness/controls'
import { answer } from './harness/table'

async function addVehicle(app, name, driver) {
  await button(app, 'New vehicle').first().click()
  await pick(app, 'Blank vehicle')
  await expect(field(app, 'Name')).toBeFocused()
  await app.page.keyboard.type(name)
  await field(app, 'Max hp').fill('48')
  await button(app, 'Seat a driver').click()
  await pick(app, driver, 'Create')
  await expect(app.page.getByText(`${driver} needs`)).toBeVisible()
}

async function addToCast(app, name) {
  await app.page.getByRole('button', { name: 'Add to the cast' }).first().click()
  await pick(app, name)
  await expect(app.page.getByRole('dialog', { name })).toBeVisible()
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('listitem', { name, exact: true })).toBeVisible()
}

test('a newcomer is running the sample chase in four clicks', async ({ app }) => {
  const page = await app.launch()
  await button(app, 'Try the sample: Old School').click()
  await goTo(app, 'Encounters')
  await button(app, 'Start the chase').click()
  await button(app, 'Roll initiative').click()
  await expect(page.getByRole('list', { name: 'Turn order' }).locator('[aria-current]')).toHaveCount(1)
})

test('cars are entered, a chase is run and ended, and after a restart its damage is on the printed sheet', async ({
  app,
}) => {
  let page = await app.launch()
  await button(app, 'Start empty: Old School').click()
  await page.keyboard.type('Dust')
  await page.keyboard.press('Enter')
  await addVehicle(app, 'Wren', 'Ada')
  await addVehicle(app, 'Bull', 'Bo')

  await goTo(app, 'Encounters')
  await page.keyboard.press('n')
  await expect(field(app, 'Name')).toBeFocused()
  await page.keyboard.type('Bridge')
  await page.keyboard.press('Enter')
  await addToCast(app, 'Wren')
  await addToCast(app, 'Bull')
  await button(app, 'Start the chase').click()

  await button(app, 'Dice').click()
  await page.getByLabel('All of the quarry').click()
  await page.getByLabel('All of the pursuers').click()
  await expect(page.getByLabel('Bo', { exact: true })).toBeChecked()
  await button(app, 'Done').click()
  await button(app, 'Roll initiative').click()
  await answer(page, 'Initiative: roll together', 6, 1)
  await expect(page.getByRole('heading', { name: 'Ada drives Wren' })).toBeVisible()
  await page.keyboard.type('r40')
  await page.getByLabel('Impact (I)').selectOption('t-bone')
  await page.getByRole('form', { name: 'Ram' }).getByRole('button', { name: 'Ram' }).click()
  await answer(page, /^Ada, roll a d20 to ram Bull/, 15)
  await answer(page, /^Roll 4d6/, 13)
  await answer(page, 'Death save: roll together', 12, 11)
  await answer(page, /^Bo, roll a d20 to keep control/, 20)
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('48 → 35 hp')
  await button(app, 'End chase').click()
  await button(app, 'End the chase').click()
  await page.getByRole('heading', { name: 'Encounters', level: 1 }).waitFor()

  page = await app.restart()
  await goTo(app, 'People')
  await chooseRow(app, 'Bo')
  await expect(page.getByRole('region', { name: 'Service record' })).toContainText(/T-boned by Wren.*−6.*4/)
  await goTo(app, 'Garage')
  await chooseRow(app, 'Bull')
  await expect(page.getByRole('region', { name: 'Service record' })).toContainText(/T-boned by Wren.*−13.*35/)
  const text = await pdfText(await savePdf(app, 'bull.pdf'))
  expect(text).toContain('35 of 48')
  expect(text).toContain('T-boned by Wren')
})
