import { basename, resolve } from 'node:path'
import { LIMITS } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import { systemOf } from '../../app/systems'
import { takeBackup } from '../storage/backups'
import { type CampaignOptions, contentsFor, createCampaign } from '../storage/create'

export async function makeCampaign(folder: string, options: CampaignOptions): Promise<void> {
  const name = options.sample ? undefined : basename(resolve(folder)).slice(0, LIMITS.nameLength)
  const contents = await contentsFor({ ...options, name })
  await createCampaign(folder, contents)
  // The campaign has been made, whether or not there is room for its backup.
  await takeBackup(folder, 'automatic').catch((error) => {
    if (!(error instanceof Refusal)) throw error
    console.error(error.message)
  })
  console.log(
    `Made “${contents.campaign.name}”, under the ${systemOf(options.rules).name} rules, in ${resolve(folder)}`,
  )
}
