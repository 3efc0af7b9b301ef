import { serveJobs } from '../workers'
import { makePdf } from './make'

serveJobs(makePdf)
