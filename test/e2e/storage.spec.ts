import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'

async function openSample(app) {
  await app.launch()
  await app.call('campaign:create', { rules: 'old-school', sample: true })
  return (await app.call('desk:read')).view.folder
}

const setDate = (app, date) => app.call('campaign:edit', { type: 'setCampaign', date })
const campaignOf = async (app) => (await app.call('desk:read')).view.campaign

test('after kill -9 the campaign opens at once, with the last change that was acknowledged', async ({ app }) => {
  await openSample(app)
  await setDate(app, 'The last day')
  await app.quit('SIGKILL')
  await app.launch()
  expect((await campaignOf(app)).date).toBe('The last day')
})

test('quitting saves a change that was waiting, and asks before losing one', async ({ app }) => {
  const folder = await openSample(app)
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
  expect(JSON.parse(readFileSync(join(folder, 'campaign.json'), 'utf8')).date).toBe('The last day')
})

test('an exported campaign opens when it is named at launch', async ({ app }) => {
  const folder = await openSample(app)
  const exported = await campaignOf(app)
  const file = join(app.folder, 'Friday.motorpool')
  await app.answerDialog(file)
  expect(await app.call('campaign:export')).toBe('Friday.motorpool')
  await app.restart({ campaign: file })
  const { view } = await app.call('desk:read')
  expect(view.folder).not.toBe(folder)
  expect(view.campaign).toEqual(exported)
})
