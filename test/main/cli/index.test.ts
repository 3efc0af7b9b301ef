import { expect, test } from 'vitest'
import { version } from '../../../package.json'
import { motorpool } from '../../cli'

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
