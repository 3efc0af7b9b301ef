import { parentPort, Worker } from 'node:worker_threads'
import { Refusal } from '../app/input/refusal'
import { workerFile } from './files'
import { logError } from './log'
import { OneAtATime } from './one-at-a-time'

type Report<Result, Progress> = { result: Result } | { progress: Progress } | { refusal: string } | { fault: unknown }

export type Work<Job, Result, Progress> = (job: Job, report: (progress: Progress) => void) => Result | Promise<Result>

interface RunOptions<Progress> {
  /** Aborting stops the thread at once, and rejects with the signal's reason. */
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

/** The whole of a NAME.worker.ts: does `work` for each job that its `Thread` sends. */
export function serveJobs<Job, Result, Progress = never>(work: Work<Job, Result, Progress>): void {
  const send = (report: Report<Result, Progress>): void => parentPort?.postMessage(report)
  parentPort?.on('message', async (job: Job) => {
    try {
      send({ result: await work(job, (progress) => send({ progress })) })
    } catch (error) {
      send(error instanceof Refusal ? { refusal: error.message } : { fault: error })
    }
  })
}

/** A screen asks for one job as it opens. Only a second shows that someone is at work there. */
const AFTER_FIRST_JOB_MS = 2_000

/** A thread that lingers gathers little garbage. One that ends with its job is left to V8, which is a fifth faster. */
const LINGERING_LIMITS = { maxYoungGenerationSizeMb: 3 }

/** A worker thread that starts when first needed, takes jobs in turn, and is replaced if it dies. */
export class Thread<Job, Result, Progress = never> {
  readonly #name: string
  readonly #activity: string
  readonly #idleMs: number | undefined
  #idle: NodeJS.Timeout | undefined
  #worker: Worker | undefined
  #isFirstJob = true
  readonly #jobs = new OneAtATime()

  /** `activity` begins the sentence that tells of a crash: "Making the PDF". It rests after `idleMs` with no job. */
  constructor(name: string, activity: string, idleMs?: number) {
    this.#idleMs = idleMs
    this.#name = name
    this.#activity = activity
  }

  get isAwake(): boolean {
    return this.#worker !== undefined
  }

  run(job: Job, options: RunOptions<Progress> = {}): Promise<Result> {
    return this.#jobs.run(() => this.#runNow(job, options).finally(() => this.#restLater()))
  }

  /** Gives the thread's memory back once the jobs so far are done. A later job starts it again. */
  rest(): void {
    void this.#jobs.run(() => this.#stop())
  }

  #restLater(): void {
    if (this.#idleMs === undefined) return
    const delay = this.#isFirstJob ? Math.min(AFTER_FIRST_JOB_MS, this.#idleMs) : this.#idleMs
    this.#idle = setTimeout(() => this.#stop(), delay).unref()
    this.#isFirstJob = false
  }

  #stop(): void {
    void this.#worker?.terminate()
    this.#worker = undefined
  }

  #start(): Worker {
    const resourceLimits = this.#idleMs === undefined ? {} : LINGERING_LIMITS
    const worker = new Worker(workerFile(this.#name), { resourceLimits })
    worker.on('error', (error) => logError(this.#activity, error))
    worker.on('exit', () => {
      if (this.#worker === worker) this.#worker = undefined
    })
    return worker
  }

  async #runNow(job: Job, { signal, onProgress }: RunOptions<Progress>): Promise<Result> {
    clearTimeout(this.#idle)
    signal?.throwIfAborted()
    this.#worker ??= this.#start()
    const worker = this.#worker
    let release = (): void => {}
    return new Promise<Result>((resolve, reject) => {
      const hear = (report: Report<Result, Progress>): void => {
        if ('progress' in report) onProgress?.(report.progress)
        else if ('result' in report) resolve(report.result)
        else reject('refusal' in report ? new Refusal(report.refusal) : report.fault)
      }
      const died = (): void =>
        reject(new Refusal(`${this.#activity} stopped unexpectedly, and nothing was changed. Try again.`))
      const abort = (): void => {
        this.#stop()
        reject(signal?.reason)
      }
      release = () => {
        // An idle thread must not keep the command line from ending.
        worker.off('message', hear).off('exit', died).unref()
        signal?.removeEventListener('abort', abort)
      }
      worker.on('message', hear).on('exit', died).ref()
      signal?.addEventListener('abort', abort)
      worker.postMessage(job)
    }).finally(() => release())
  }
}
