import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { version } from '../../../package.json'
import { motorpool } from '../../cli'
import { makeTempFolder, removeFolder } from '../../folders'

test('--version prints the version', () => {
  expect(motorpool('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
})

test('a mistyped option is one line on standard error', () => {
  const stderr = "Unknown option '--versoin' (Did you mean --version?)\n"
  expect(motorpool('--versoin')).toEqual({ status: 1, stdout: '', stderr })
})

test.each([[['plya']], [['plya', 'chase.json', '--json']]])('a mistyped command is named: %s', (args) => {
  const { status, stderr } = motorpool(...args)
  expect(status).toBe(1)
  expect(stderr).toMatch(/^There is no command or campaign called “plya”.*\n$/)
})

test.runIf(process.platform === 'linux')(
  'a sandbox that cannot start is explained, with the command that mends it',
  () => {
    const folder = makeTempFolder()
    onTestFinished(() => {
      vi.unstubAllEnvs()
      removeFolder(folder)
    })
    const electron = join(folder, 'electron')
    const complaint = 'The SUID sandbox helper binary was found, but is not configured correctly.'
    writeFileSync(electron, `#!/bin/sh\necho '${complaint}' >&2\nexit 133\n`, { mode: 0o755 })
    vi.stubEnv('ELECTRON_EXEC_PATH', electron)
    vi.stubEnv('DISPLAY', 'unused')
    const { status, stderr } = motorpool()
    const helper = join(folder, 'chrome-sandbox')
    expect(status).toBe(1)
    expect(stderr).toContain(`sudo chown root '${helper}' && sudo chmod 4755 '${helper}'\n`)
  },
)
