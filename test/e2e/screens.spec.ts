import { SYSTEM_IDS } from '../../app/systems'
import { type App, expect, test } from './harness'
import { launchCampaign } from './harness/campaign'
import { button, goTo } from './harness/controls'

/** The panes that would have to be scrolled sideways. */
function tooWide(app: App) {
  return app.page.evaluate(() =>
    [...document.querySelectorAll('html, .app-screen, .panes, [class$="-pane"], .dialog-body, .welcome')]
      .filter((pane) => pane.scrollWidth > pane.clientWidth + 1)
      .map((pane) => pane.className),
  )
}

/** Axe in both themes, then the fit at 1366×768 and at 200% zoom. */
async function check(app: App, what: string) {
  expect(await app.problemsInBothThemes(), what).toEqual([])
  await app.resize(683, 384)
  await expect.poll(() => tooWide(app), { message: `${what}, zoomed` }).toEqual([])
  await app.resize(1366, 768)
  await expect.poll(() => tooWide(app), { message: what }).toEqual([])
}

async function checkDialog(app: App, key: string) {
  await app.page.keyboard.press(key)
  await expect(app.page.getByRole('dialog')).toBeVisible()
  await check(app, `dialog ${key}`)
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByRole('dialog')).toBeHidden()
}

test('Welcome and the shortcut list are accessible and fit', async ({ app }) => {
  await app.launch()
  await button(app, 'Try the sample: Old School').waitFor()
  await check(app, 'Welcome')
  await checkDialog(app, '?')
})

test('the longest names and the largest figures push nothing out of its pane', async ({ sharedApp: app }) => {
  await launchCampaign(app, 'old-school', true)
  const name = 'W'.repeat(200)
  const wreck = { name, description: name, tags: [name], maxHp: 100_000, blownTires: 2, overturned: true }
  await app.call('campaign:edit', { type: 'patch', list: 'vehicles', id: 'magpie', values: wreck })
  await app.call('campaign:edit', { type: 'patch', list: 'people', id: 'mara', values: { name } })
  await app.call('campaign:edit', { type: 'setCampaign', name, date: name })
  for (const screen of ['People', 'Crews', 'History', 'Garage']) {
    await goTo(app, screen)
    expect(await tooWide(app), screen).toEqual([])
  }
})

for (const rules of SYSTEM_IDS) {
  test(`${rules}: the campaign’s screens are accessible and fit`, async ({ sharedApp: app }) => {
    await launchCampaign(app, rules, true)
    await check(app, 'Garage')
    await checkDialog(app, 'n')
    await checkDialog(app, 'd')
    for (const screen of ['People', 'Crews', 'History']) {
      await goTo(app, screen)
      await check(app, screen)
    }
    await app.call('backups:take')
    await app.menu('File', 'Backups')
    await app.page.getByRole('table').waitFor()
    await check(app, 'Backups')
  })
}
