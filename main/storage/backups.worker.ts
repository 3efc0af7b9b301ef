import { serveByName } from '../workers'
import { exportCampaign, unpackCampaign } from './archive'
import { gather, lastGoodBackup, lastGoodFiles, listBackups, pruneBackups, takeBackup } from './backups'
import type { BackedUpFile } from './manifests'
import { restoreBackup, restoreEncounterFile } from './restore'

const jobs = {
  gather: async (folder: string): Promise<BackedUpFile[]> => (await gather(folder, lastGoodFiles(folder))).files,
  takeBackup,
  pruneBackups,
  listBackups,
  lastGoodBackup,
  restoreBackup,
  restoreEncounterFile,
  exportCampaign,
  unpackCampaign,
}

/** The work that reads a whole campaign, and so is kept away from where saving happens. */
export type BackupJobs = typeof jobs

serveByName(jobs)
