import type { Campaign } from '../../app/campaign/campaign'
import type { Edit } from '../../app/campaign/edits'
import { pruneBackups, takeBackup } from './backups'
import { isBackedUp } from './manifests'
import { warnOfSync } from './read'
import { Store } from './store'

/** For the command line: takes the lock, backs up, and makes the edit if there is one. Answers with the result. */
export async function editCampaign(
  folder: string,
  editFor: (campaign: Campaign) => Edit | null | Promise<Edit | null>,
): Promise<Campaign> {
  const store = await Store.open(folder)
  try {
    warnOfSync(folder, store.campaign)
    const edit = await editFor(store.campaign)
    if (!edit) return store.campaign
    // The command line has no undo, so a backup stands in for it.
    if (!isBackedUp(folder)) await takeBackup(folder, 'automatic')
    await pruneBackups(folder)
    await store.edit(edit)
    return store.campaign
  } finally {
    await store.close()
  }
}
