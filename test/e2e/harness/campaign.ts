import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Campaign } from '../../../app/campaign/campaign'
import type { SystemId } from '../../../app/systems'
import type { App, LaunchOptions } from './app'
import { button } from './controls'

export const FERRY = 'run-to-kesslers-ferry'

interface CampaignOptions extends Pick<LaunchOptions, 'theme'> {
  /** Whether prepared chases are forecast. That takes seconds at each edit, so only tests that look at it ask for it. */
  forecasts?: boolean
}

/** Until the page is loaded again, it waits for forecasts that are never begun. */
function withholdForecasts() {
  const { postMessage } = Worker.prototype
  Worker.prototype.postMessage = function (...sent) {
    if (sent[0]?.kind !== 'forecast') postMessage.apply(this, sent)
  }
}

/** Opens a new campaign, launching the app if need be, and answers with the campaign's folder. */
export async function launchCampaign(app: App, rules: SystemId, sample: boolean, options?: CampaignOptions) {
  if (!app.isRunning) await app.launch()
  if (options?.theme) await app.setTheme(options.theme)
  if (!options?.forecasts) await app.page.evaluate(withholdForecasts)
  await app.call('campaign:create', { rules, sample, name: sample ? undefined : 'Test Drive' })
  await app.page.getByRole('heading', { name: 'Garage' }).waitFor()
  const { view } = await app.call('app-state:read')
  return view.folder
}

export function savedCampaign(folder: string): Campaign {
  return JSON.parse(readFileSync(join(folder, 'campaign.json'), 'utf8'))
}

/** The open campaign, as the main process has it. */
export async function campaignOf(app: App): Promise<Campaign> {
  return (await app.call('app-state:read')).view.campaign
}

/** Launches with a sample campaign, at its prepared chase. */
export async function openSample(app: App, rules: SystemId, options?: CampaignOptions) {
  await launchCampaign(app, rules, true, options)
  await app.menu('View', 'Encounters')
  await button(app, 'Start the chase').waitFor()
  return app.page
}

/** Takes steps that need no answer, without the window. The encounter stays on the table. */
export async function actOn(app: App, id: string, ...commands) {
  for (const command of commands) {
    const { revision } = await app.call('encounter:open', id)
    await app.call('encounter:act', { id, revision, action: { type: 'attempt', command } })
  }
}
