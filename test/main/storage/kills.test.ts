import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { ROOT } from '../../../main/files'

test('twenty kills at random moments of writing lose no acknowledged change', () => {
  const script = ['.ci/script.js', 'test/main/storage/kills.ts', '20']
  const { status, stdout, stderr } = spawnSync(process.execPath, script, { cwd: ROOT, encoding: 'utf8' })
  expect(status, stderr).toBe(0)
  expect(JSON.parse(stdout.trim().split('\n').at(-1)).kills).toBe(20)
})
