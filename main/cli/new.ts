import { basename, resolve } from 'node:path'
import { oneOf } from '../../app/fields'
import { LIMITS } from '../../app/limits'
import { parse } from '../../app/parse'
import { SYSTEM_IDS, systemOf } from '../../app/systems'
import { takeBackup } from '../storage/backups'
import { contentsFor, createCampaign } from '../storage/create'

export async function makeCampaign(folder: string, options: { rules: string; sample?: boolean }): Promise<void> {
  const rules = parse(oneOf(SYSTEM_IDS), options.rules, '--rules')
  const name = options.sample ? undefined : basename(resolve(folder)).slice(0, LIMITS.nameLength)
  const contents = await contentsFor({ ...options, rules, name })
  await createCampaign(folder, contents)
  await takeBackup(folder, 'automatic')
  console.log(`Made “${contents.campaign.name}”, under the ${systemOf(rules).name} rules, in ${resolve(folder)}`)
}
