import { expect, test } from './harness'

const isDark = () => matchMedia('(prefers-color-scheme: dark)').matches

test('the theme is remembered across a restart', async ({ app }) => {
  await app.launch({ theme: 'dark' })
  const page = await app.restart()
  expect(await app.call('theme:read')).toBe('dark')
  expect(await page.evaluate(isDark)).toBe(true)
})
