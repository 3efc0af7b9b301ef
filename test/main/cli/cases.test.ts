import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readScript, resultsOf, runScript } from '../../../app/scripts/script'
import { motorpool } from '../../cli'

const CASES = readdirSync('test/cases').map((name) => {
  const file = `test/cases/${name}`
  const text = readFileSync(file, 'utf8')
  const { refusedAt, ...result } = JSON.parse(text).expect
  return { file, text, refusedAt, result }
})

test.each(CASES)('$file', ({ text, refusedAt, result }) => {
  function play() {
    const script = readScript(text)
    return JSON.parse(JSON.stringify(resultsOf(script.system, runScript(script, null).chase)))
  }
  if (refusedAt) expect(play).toThrow(new RegExp(`^Step ${refusedAt}: .*\\.$`))
  else expect(play()).toMatchObject(result)
})

// Starting a process takes far longer than playing a case, so the command line gets one of each kind.
test.each(['old-school', 'cyber-pulp', 'road'])('the command line prints the result of a %s case', (kind) => {
  const { file, result } = CASES.find((one) => one.file.includes(kind) && !one.refusedAt)
  const { status, stdout, stderr } = motorpool('play', file, '--json')
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(JSON.parse(stdout)).toMatchObject(result)
})

test('the command line names the step that is refused, and prints nothing else', () => {
  const { file, refusedAt } = CASES.find((one) => one.refusedAt)
  const stderr = expect.stringMatching(new RegExp(`^Step ${refusedAt}: .*\\.\\n$`))
  expect(motorpool('play', file, '--json')).toEqual({ status: 1, stdout: '', stderr })
})
