// Loaded ahead of either app. Reports when PROBE_SELECTOR has been painted and the memory while PROBE_TYPING is typed.
const { setTimeout: sleep } = require('node:timers/promises')
const { app } = require('electron')
const { megabytesOf } = require('./memory.cjs')

const DESCRIPTION = 'input[placeholder="Add a description"]'
const KEY_GAP_MS = 150

process.argv.splice(process.argv.indexOf('--require'), 2)

function painted(selector) {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector) ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look)
    requestAnimationFrame(look)
  })
}

/** Types into the vehicle's description, or waits as long in the empty window. Answers with the memory at each key. */
async function type(page, text) {
  const run = (code) => page.mainFrame.executeJavaScript(code)
  const isGarage = await run(`Boolean(document.querySelector('${DESCRIPTION}'))`)
  if (isGarage) {
    await run(`(${painted})('canvas')`)
    await run(`document.querySelector('${DESCRIPTION}').select()`)
  }
  const megabytes = []
  for (const key of text) {
    if (isGarage) await page.insertText(key)
    await sleep(KEY_GAP_MS)
    megabytes.push(megabytesOf(app.getAppMetrics()))
  }
  if (isGarage && (await run('document.activeElement.value')) !== text) throw new Error('The typing went astray.')
  return megabytes
}

app.once('web-contents-created', (_event, page) => {
  page.once('dom-ready', async () => {
    const paintedAt = await page.mainFrame.executeJavaScript(
      `(${painted})(${JSON.stringify(process.env.PROBE_SELECTOR)})`,
    )
    const text = process.env.PROBE_TYPING
    const megabytes = text ? await type(page, text).catch((error) => console.log(error.message)) : []
    console.log(JSON.stringify({ paintedAt, megabytes }))
    app.quit()
  })
})
