import type { HistorySearch } from '../../app/campaign/history/history'
import type { HistoryPage } from '../../app/campaign/history/history-query'
import { serveJobs } from '../workers'
import { searchHistory } from './read'

export interface HistoryJob {
  folder: string
  search: HistorySearch
}

serveJobs<HistoryJob, HistoryPage>(({ folder, search }) => searchHistory(folder, search))
