import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { motorpool } from '../../cli'

test.each(readdirSync('test/cases'))('%s', (name) => {
  const file = `test/cases/${name}`
  const { refusedAt, ...result } = JSON.parse(readFileSync(file, 'utf8')).expect
  const { status, stdout, stderr } = motorpool('play', file, '--json')
  if (refusedAt) {
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
    expect(stderr).toMatch(new RegExp(`^Step ${refusedAt}: .*\\.\\n$`))
  } else {
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    expect(JSON.parse(stdout)).toMatchObject(result)
  }
})
