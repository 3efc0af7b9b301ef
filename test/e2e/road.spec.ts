import { expect, test } from './harness'
import { launchCampaign } from './harness/campaign'
import { answer } from './harness/table'

const person = (id, name, more) => ({ id, extra: { name, dex: 13, maxHp: 40, ...more } })
const vehicle = (id, name, more) => ({ id, extra: { name, maxSpeed: 100, maxHp: 60, speed: 40, ...more } })
const weapons = [{ name: 'Axe', damage: '1d8', range: 10 }]

const CONVOY = {
  people: [
    person('rook', 'Rook', { weapons }),
    person('juno', 'Juno', { weapons, player: true }),
    person('mara', 'Mara', { player: true }),
    person('otto', 'Otto'),
  ],
  vehicles: [
    vehicle('rig', 'Rig', { side: 'quarry', driver: 'mara', passengers: ['juno'] }),
    vehicle('buggy', 'Buggy', { driver: 'otto', passengers: ['rook'] }),
  ],
  setting: {
    obstacles: [{ id: 'bend', name: 'Chapel bend', kind: 'corner', position: 200 }],
    forks: [{ id: 'wash', name: 'Dry wash', from: 400, to: 1500, length: 900 }],
  },
  rollers: { sides: ['quarry', 'pursuer'] },
}

test('a raider boards, fights on the roof and is shaken off, and the driver then takes a fork', async ({
  sharedApp: app,
}) => {
  await launchCampaign(app, 'old-school', false)
  await app.call('encounter:create', { name: 'Convoy', plan: CONVOY })
  await app.menu('View', 'Encounters')
  const { page } = app
  const log = page.getByRole('region', { name: 'Log' })
  const stunts = page.getByRole('radiogroup', { name: 'Stunt' })
  const asks = (name) => expect(page.getByRole('heading', { name, level: 2 })).toBeVisible()
  const pick = (name) => page.getByRole('button', { name: new RegExp(`^\\d+ ${name}`) }).click()
  await page.getByRole('button', { name: /^Start/ }).click()
  await page.getByRole('button', { name: 'Roll initiative' }).click()
  await answer(page, 'Initiative: roll together', 6, 5, 4, 1)

  await asks('Rook in Buggy')
  await page.keyboard.press('v')
  await stunts.getByText('Board').click()
  await expect(page.getByRole('region', { name: 'Odds' })).toContainText('Aboard 65%')
  await page.getByRole('button', { name: 'Board' }).click()
  await answer(page, 'Rook, roll a d20 to leap to Rig', 8)
  await expect(log).toContainText('Rook leaps aboard Rig')

  await asks('Juno in Rig')
  await page.keyboard.press('v')
  await stunts.getByText('Climb out').click()
  await page.getByRole('button', { name: 'Climb out' }).click()
  await asks('Mara drives Rig')
  await pick('Rook')
  await asks('Rook outside on Rig')
  await page.getByRole('toolbar', { name: 'Actions' }).getByRole('button', { name: 'Attack' }).click()
  await page.getByLabel('Target (T)').selectOption({ label: 'Juno, outside' })
  await page.keyboard.press('Enter')
  await answer(page, 'Rook, roll a d20 to hit Juno', 10)
  await answer(page, 'Rook, roll 1d8 for damage', 6)
  await expect(log).toContainText('Rook hits Juno')

  await asks('Mara drives Rig')
  await page.getByRole('toolbar', { name: 'Actions' }).getByRole('button', { name: 'Stunt' }).click()
  await stunts.getByText('Shake off').click()
  expect(await app.accessibilityProblems()).toEqual([])
  await page.getByRole('button', { name: 'Shake off' }).click()
  await answer(page, 'Mara, roll a d20 to shake them off', 8)
  await answer(page, 'Rook, roll a d20 to hold on to Rig', 7)
  await answer(page, 'Roll 4d6 for Rook’s fall', 14)
  await answer(page, 'Rook, roll a d20 to halve the damage', 3)
  await expect(log).toContainText('Rig shakes off Rook')
  await expect(page.getByRole('button', { name: /^\d+ Rook/ })).toContainText('on foot')

  await asks('Mara drives Rig: how fast and which way?')
  await page.keyboard.type('50')
  await expect(page.getByRole('row', { name: /safe at Chapel bend/ })).toContainText('none')
  await expect(page.getByRole('region', { name: 'Odds' })).toContainText('Hold 55%')
  await page.getByText('Main road').click()
  await page.keyboard.press('f')
  await page.getByRole('button', { name: 'Drive at 50 mph' }).click()
  await answer(page, 'Mara, roll a d20 to take Chapel bend', 10)
  await expect(log).toContainText('Rig takes Dry wash at 50 mph')
})
