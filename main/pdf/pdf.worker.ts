import { serveJobs } from '../workers'
import { fulfil } from './commission'

serveJobs(fulfil)
