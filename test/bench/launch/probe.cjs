// Loaded ahead of either app. Reports when PROBE_SELECTOR has been painted and, a little later, the memory in use.
const { readFileSync } = require('node:fs')
const { setTimeout: sleep } = require('node:timers/promises')
const { app } = require('electron')

process.argv.splice(process.argv.indexOf('--require'), 2)

function painted(selector) {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector) ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look)
    requestAnimationFrame(look)
  })
}

/** A working set counts a page once for each process that shares it; Linux's proportional size counts it once in all. */
function memoryInUse() {
  const total = (kilobytesOf) => app.getAppMetrics().reduce((sum, each) => sum + kilobytesOf(each), 0) / 1024
  const proportional = ({ pid }) => Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
  return {
    workingSetMb: total(({ memory }) => memory.workingSetSize),
    proportionalMb: process.platform === 'linux' ? total(proportional) : undefined,
  }
}

app.once('web-contents-created', (_event, page) => {
  page.once('dom-ready', async () => {
    const paintedAt = await page.mainFrame.executeJavaScript(
      `(${painted})(${JSON.stringify(process.env.PROBE_SELECTOR)})`,
    )
    await sleep(Number(process.env.PROBE_REST_MS))
    console.log(JSON.stringify({ paintedAt, ...memoryInUse() }))
    app.quit()
  })
})
