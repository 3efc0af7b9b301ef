import { join } from 'node:path'
import { expect, test } from './harness'
import { campaignOf, launchCampaign } from './harness/campaign'

test('after kill -9 the campaign opens at once, with the last change that was acknowledged', async ({ app }) => {
  await launchCampaign(app, 'old-school', true)
  await app.call('campaign:edit', { type: 'setCampaign', date: 'The last day' })
  await app.quit('SIGKILL')
  await app.launch()
  expect((await campaignOf(app)).date).toBe('The last day')
})

test('an exported campaign opens when it is named at launch', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const exported = await campaignOf(app)
  const file = join(app.folder, 'Friday.motorpool')
  await app.answerDialog(file)
  expect(await app.call('campaign:export')).toBe('Friday.motorpool')
  await app.restart({ campaign: file })
  const { view } = await app.call('app-state:read')
  expect(view.folder).not.toBe(folder)
  expect(view.campaign).toEqual(exported)
})
