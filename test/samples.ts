import { readFileSync } from 'node:fs'
import type { Contents } from '../app/campaign/encounter'
import { sampleCampaign } from '../app/campaign/sample'
import type { SystemId } from '../app/systems'
import { resourceFile } from '../main/files'

/** A sample campaign in memory. */
export function sampleOf(rules: SystemId): Contents {
  const story = JSON.parse(readFileSync(resourceFile('samples', `${rules}.json`), 'utf8'))
  return sampleCampaign(rules, story, '2027-01-01T00:00:00.000Z')
}
