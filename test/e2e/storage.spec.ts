import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { campaignOf, launchCampaign, savedCampaign } from './harness/campaign'

const setDate = (app, date) => app.call('campaign:edit', { type: 'setCampaign', date })

test('after kill -9 the campaign opens at once, with the last change that was acknowledged', async ({ app }) => {
  await launchCampaign(app, 'old-school', true)
  await setDate(app, 'The last day')
  await app.quit('SIGKILL')
  await app.launch()
  expect((await campaignOf(app)).date).toBe('The last day')
})

test('quitting saves a change that was waiting, and asks before losing one', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  renameSync(folder, `${folder} away`)
  await expect(setDate(app, 'The last day')).rejects.toThrow('its folder is no longer there')
  await app.electron.evaluate(({ app: electron, dialog }) => {
    dialog.showMessageBox = (_window, { detail }) =>
      new Promise((resolve) => Object.assign(globalThis, { asked: detail, tryAgain: () => resolve({ response: 1 }) }))
    electron.quit()
  })
  await expect.poll(() => app.electron.evaluate(() => globalThis.asked)).toContain('1 change would be lost')
  renameSync(`${folder} away`, folder)
  await app.electron.evaluate(() => globalThis.tryAgain())
  await app.exited()
  expect(savedCampaign(folder).date).toBe('The last day')
})

test('an exported campaign opens when it is named at launch', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const exported = await campaignOf(app)
  const file = join(app.folder, 'Friday.motorpool')
  await app.answerDialog(file)
  expect(await app.call('campaign:export')).toBe('Friday.motorpool')
  await app.restart({ campaign: file })
  const { view } = await app.call('desk:read')
  expect(view.folder).not.toBe(folder)
  expect(view.campaign).toEqual(exported)
})
