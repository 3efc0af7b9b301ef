import type { Pdf } from '../../app/ipc/print'
import type { Job } from '../../app/printing/job'
import { readHistory } from '../storage/read'
import { makePdf } from './make'

/** A job for a campaign on disk, where its service records are. */
export interface FolderJob {
  folder: string
  job: Job
  mostPages?: number
}

export function runJob({ folder, job, mostPages }: FolderJob, progress: (share: number) => void): Promise<Pdf> {
  return makePdf(job, {
    history: (subject, limit) => readHistory(folder, job.campaign, { subject, limit }),
    progress,
    mostPages,
  })
}
