import { type App, expect } from './harness'

export const FERRY = 'run-to-kesslers-ferry'

/** Launches with a sample campaign, at its prepared chase. */
export async function openSample(app: App, rules) {
  const page = await app.launch()
  await app.call('campaign:create', { rules, sample: true })
  await app.menu('View', 'Encounters')
  await expect(page.getByRole('button', { name: 'Start the chase' })).toBeVisible()
  return page
}

/** Takes steps that need no answer, without the window. The encounter stays on the table. */
export async function actOn(app: App, id: string, ...commands) {
  for (const command of commands) {
    const { revision } = await app.call('encounter:open', id)
    await app.call('encounter:act', { id, revision, action: { type: 'attempt', command } })
  }
}
