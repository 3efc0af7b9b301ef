// `npm run script test/pictures.ts` remakes the manual's screenshots from the sample campaign.
import { join } from 'node:path'
import { firstGame, withPlay } from '../app/campaign/encounter'
import { seededThrower } from '../app/dice/seeded'
import { firstQuestion } from '../app/encounter/pause'
import { act } from '../app/encounter/play'
import { turnOrder } from '../app/encounter/turn-order'
import { systemOf } from '../app/systems'
import { ROOT } from '../main/files'
import { createCampaign } from '../main/storage/create'
import { drive } from './e2e/harness/app'
import { button, chooseRow, goTo } from './e2e/harness/controls'
import { sampleOf } from './samples'

const picture = (name) => join(ROOT, 'docs', 'samples', `${name}.png`)

const CONVOY = 'water-for-gannet-wells'

/** The sample, with its convoy played up to a move that needs a die while a raider is on the roof. */
function sampleInPlay() {
  const [contents, system] = [sampleOf('old-school'), systemOf('old-school')]
  const { campaign, encounters } = contents
  for (let seed = 1; seed <= 40; seed++) {
    const thrower = seededThrower(seed)
    let game = firstGame(campaign, encounters.get(CONVOY))
    while (game.chase.round < 5 && !game.play.pause) {
      const { chase } = game
      const { up, usual } = turnOrder(system, chase)
      const isMove = up?.player && usual.command.do === 'drive' && up.vehicle === chase.ending.prize
      const isBoarded = chase.people.some(({ outside, hp }) => outside && hp > 0)
      if (chase.round > 1 && isMove && isBoarded && firstQuestion(system, chase, usual.command)) {
        encounters.set(CONVOY, withPlay(campaign, encounters.get(CONVOY), game.play))
        return contents
      }
      game = act(system, game, { type: 'attempt', command: usual.command }, thrower)
    }
  }
  throw new Error('No seed gives such a move.')
}

await drive(async (app) => {
  let page = await app.launch({ theme: 'light' })
  const settled = async () => {
    await page.waitForTimeout(1_000)
    await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'))
  }
  await app.call('campaign:create', { rules: 'old-school', sample: true })
  await goTo(app, 'Garage')
  await chooseRow(app, 'Magpie')
  await page.locator('canvas', { hasText: '22 of 48' }).waitFor()
  await app.screenshot(picture('garage'))

  await goTo(app, 'Encounters')
  await button(app, 'Hide the list of encounters').click()
  await settled()
  await app.screenshot(picture('route'))

  const campaign = join(app.folder, 'in play')
  await createCampaign(campaign, sampleInPlay())
  page = await app.restart({ campaign, theme: 'dark' })
  const player = await app.openPlayerWindow()
  await app.resize(1920, 1080, player)
  await goTo(app, 'Encounters')
  await button(app, 'Resume').click()
  await settled()
  await app.screenshot(picture('table'))
  await app.screenshot(picture('player'), player)
})
