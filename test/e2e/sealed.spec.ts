import { once } from 'node:events'
import { createServer } from 'node:http'
import { channels } from '../../app/ipc'
import { expect, test } from './harness'
import { goTo } from './harness/controls'

test('a page has no Node, no permissions and no files but its own', async ({ app }) => {
  const page = await app.launch()
  const found = await page.evaluate(async () => ({
    node: [typeof require, typeof process],
    bridge: Object.keys(globalThis.motorpool),
    permission: await Notification.requestPermission(),
  }))
  expect(found).toEqual({ node: ['undefined', 'undefined'], bridge: ['call', 'listen'], permission: 'denied' })

  const paths = ['index.html', '../../package.json', '..%2f..%2fpackage.json', '%2e%2e/%2e%2e/package.json']
  const statuses = await app.electron.evaluate(
    ({ net }, all) => Promise.all(all.map(async (path) => (await net.fetch(`motorpool://app/${path}`)).status)),
    paths,
  )
  expect(statuses).toEqual([200, 404, 404, 404])
})

test('a page cannot run inline script, fetch, open a window or navigate', async ({ app }) => {
  let connections = 0
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = `http://127.0.0.1:${server.address().port}/`
  const page = await app.launch()

  const outcome = await page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }))
    const fetched = await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false)
    return { ran: 'ran' in globalThis, fetched, opened: window.open(url) !== null }
  }, address)
  expect(outcome).toEqual({ ran: false, fetched: false, opened: false })

  const navigationStopped = await app.electron.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    return new Promise((resolve) => webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)))
  }, address)
  expect(navigationStopped).toBe(true)

  server.close()
  expect(connections).toBe(0)
  expect(app.takeErrors().join()).toContain('Content Security Policy')
})

test('a call with a wrong payload or an unknown name changes nothing, and shows no stack', async ({ app }) => {
  await app.launch()
  const fault = /^Motorpool ran into a fault of its own\.[^\n]*$/
  await expect(app.call('hidden-hp:set', ['plaid'])).rejects.toThrow(fault)
  await expect(app.call('constructor')).rejects.toThrow(fault)
  expect(await app.call('hidden-hp:read')).toEqual(['pursuer'])
  expect(app.takeErrors().join()).toMatch(/Answering hidden-hp:set.*Answering constructor/s)
})

test('the player window is refused every call of the game master’s', async ({ app }) => {
  await app.launch()
  const player = await app.openPlayerWindow()
  const names = Object.keys(channels).filter((name) => channels[name].kind === 'call' && channels[name].window === 'gm')
  const replies = await player.evaluate((all) => Promise.all(all.map((name) => motorpool.call(name, []))), names)
  expect(replies.filter((reply) => !('fault' in reply))).toEqual([])
  const log = app.takeErrors().join()
  expect(log.match(/Error: Only the gm window may ask/g)).toHaveLength(names.length)
  expect(await app.call('hidden-hp:read')).toEqual(['pursuer'])
})

test('markup in a name stays text on every screen', async ({ app }) => {
  const MARKUP = '<img src=x><b id="markup">Magpie</b>'
  const page = await app.launch()
  await page.getByRole('button', { name: 'Try the sample: Old School' }).click()
  await goTo(app, 'Garage')
  const name = page.getByRole('textbox', { name: 'Name', exact: true })
  await name.fill(MARKUP)
  await name.press('Enter')
  const showsAsText = async (window = page) => {
    await expect(window.locator('body')).toContainText(MARKUP)
    await expect(window.locator('#markup, img[src=x]')).toHaveCount(0)
  }
  await showsAsText()
  for (const screen of ['People', 'History', 'Print', 'Encounters']) {
    await app.menu('View', screen)
    await expect(page.locator('[aria-current=page]')).toHaveText(screen)
    await showsAsText()
  }
  await page.getByRole('button', { name: 'Start the chase' }).click()
  await expect(page.getByRole('region', { name: 'Log' })).toBeVisible()
  await showsAsText()
  await showsAsText(await app.openPlayerWindow())
})
