import { serveJobs } from '../workers'
import { runJob } from './folder-job'

serveJobs(runJob)
