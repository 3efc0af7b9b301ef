import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { type App, expect, test } from './harness'
import { playAndPrint } from './harness/game-night'

/** Chromium logs its requests to a file. Node tells of its sockets, in every thread, when NODE_DEBUG asks. */
async function launchWatched(app: App) {
  const netLog = join(app.folder, 'net-log.json')
  await app.launch({ flags: [`--log-net-log=${netLog}`], env: { NODE_DEBUG: 'net' } })
  const asked: string[] = []
  app.electron.context().on('request', (request) => asked.push(request.url()))
  let nodeLog = ''
  app.electron.process().stderr?.on('data', (text) => {
    nodeLog += text
  })

  return async function quitAndReport() {
    await app.quit()
    const { events } = JSON.parse(readFileSync(netLog, 'utf8'))
    return {
      pages: asked.filter((url) => !/^(motorpool|data|blob):/.test(url)),
      chromium: events.flatMap(({ params }) => params?.url ?? params?.host ?? params?.address ?? []),
      node: nodeLog.match(/NET .*(createConnection|connect:).*/g) ?? [],
    }
  }
}

test('a whole run, printing included, makes no network request', async ({ app }) => {
  const quitAndReport = await launchWatched(app)
  await app.openPlayerWindow()
  expect(await playAndPrint(app)).toMatch(/magpie/i)
  for (const screen of ['People', 'Crews', 'History', 'House Rules', 'Print']) await app.menu('View', screen)
  await expect(app.page.getByRole('figure', { name: 'Page 1', exact: true })).toBeVisible()
  expect(await quitAndReport()).toEqual({ pages: [], chromium: [], node: [] })
})

test('the watch would see a request from Chromium, or from a worker thread', async ({ app }) => {
  const server = createServer((_request, response) => response.end())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = `http://127.0.0.1:${server.address().port}/`
  const quitAndReport = await launchWatched(app)
  await app.electron.evaluate(async ({ session }, url) => {
    await session.fromPartition('unsealed').fetch(url).catch(String)
    const { Worker } = process.getBuiltinModule('node:worker_threads')
    await new Promise((done) => new Worker(`fetch('${url}')`, { eval: true }).on('exit', done))
  }, address)
  const { chromium, node } = await quitAndReport()
  server.close()
  expect(chromium).toContain(address)
  expect(node).not.toEqual([])
})
