import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readCampaign } from '../../../main/storage/read'
import { motorpool } from '../../cli'
import { tempFolder } from '../storage/folder'

test('motorpool new makes a campaign, and never over another', () => {
  const folder = join(tempFolder(), 'Neon Mile')
  expect(motorpool('new', folder, '--rules', 'cyber-pulp')).toMatchObject({ status: 0, stderr: '' })
  expect(readCampaign(folder)).toMatchObject({ name: 'Neon Mile', rules: 'cyber-pulp', vehicles: [] })
  const before = readFileSync(join(folder, 'campaign.json'))
  const again = motorpool('new', folder, '--rules', 'old-school')
  expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining('already') })
  expect(readFileSync(join(folder, 'campaign.json'))).toEqual(before)
})
