import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseScript, playScript, resultsOf } from '../../app/encounter/script'

test.each(readdirSync('test/cases'))('%s', (file) => {
  const json = JSON.parse(readFileSync(`test/cases/${file}`, 'utf8'))
  const script = parseScript(json)
  if (json.expect.refusedAt)
    expect(() => playScript(script, null)).toThrow(new RegExp(`^Step ${json.expect.refusedAt}:`))
  else expect(resultsOf(script.system, playScript(script, null).chase)).toMatchObject(json.expect)
})
