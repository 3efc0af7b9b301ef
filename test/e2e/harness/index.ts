import { test as base, expect, type TestInfo } from '@playwright/test'
import { App } from './app'

interface Apps {
  /** An app for this test alone to launch. */
  app: App
  /**
   * One that earlier tests may have left running, which saves most of a short test's time. The test gets a page that is
   * freshly loaded and no campaign. It must leave the app running, with one window and with no setting changed but the theme.
   */
  sharedApp: App
}

async function pictureFailure(app: App, info: TestInfo) {
  if (info.status !== info.expectedStatus) await app.screenshot(info.outputPath('failed.png')).catch(() => {})
}

/** Fails a test if a window or the log saw an error. */
export const test = base.extend<Apps, { workersApp: App }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  app: async ({}, use, info) => {
    const app = new App()
    await use(app)
    await pictureFailure(app, info)
    await app.quit()
    const errors = app.takeErrors()
    await app.dispose()
    expect(errors).toEqual([])
  },
  // Playwright replaces a worker after a failure, so a failed test's app is never handed on.
  workersApp: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const app = new App()
      await app.launch()
      await use(app)
      await app.dispose()
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  sharedApp: async ({ workersApp: app }, use, info) => {
    await use(app)
    await pictureFailure(app, info)
    await app.startAfresh()
    expect(app.takeErrors()).toEqual([])
  },
})

export { App, expect }
