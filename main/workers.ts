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

/** A worker thread that starts when first needed, takes jobs in turn, and is replaced if it dies. */
export class Thread<Job, Result, Progress = never> {
  readonly #name: string
  readonly #activity: string
  #worker: Worker | undefined
  readonly #jobs = new OneAtATime()

  /** `activity` begins the sentence that tells of a crash: "Making the PDF". */
  constructor(name: string, activity: string) {
    this.#name = name
    this.#activity = activity
  }

  run(job: Job, options: RunOptions<Progress> = {}): Promise<Result> {
    return this.#jobs.run(() => this.#runNow(job, options))
  }

  /** Gives the thread's memory back once the jobs so far are done. A later job starts it again. */
  rest(): void {
    void this.#jobs.run(() => this.#stop())
  }

  #stop(): void {
    void this.#worker?.terminate()
    this.#worker = undefined
  }

  #start(): Worker {
    // A thread that makes preview after preview would otherwise grow its space for garbage to 48 MB.
    const worker = new Worker(workerFile(this.#name), { resourceLimits: { maxYoungGenerationSizeMb: 6 } })
    worker.on('error', (error) => logError(this.#activity, error))
    worker.on('exit', () => {
      if (this.#worker === worker) this.#worker = undefined
    })
    return worker
  }

  async #runNow(job: Job, { signal, onProgress }: RunOptions<Progress>): Promise<Result> {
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

type NamedJob = { name: PropertyKey; args: unknown[] }
type Functions<Jobs> = Record<keyof Jobs, (...args: never[]) => unknown>

/** The whole of a worker that offers several functions to a `JobThread`. */
export function serveByName<Jobs extends Functions<Jobs>>(jobs: Jobs): void {
  serveJobs(({ name, args }: NamedJob) => Reflect.apply(jobs[name as keyof Jobs], jobs, args))
}

/** A thread whose worker's functions are called by name. */
export class JobThread<Jobs extends Functions<Jobs>> extends Thread<NamedJob, unknown> {
  call<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.run({ name, args }) as Promise<Awaited<ReturnType<Jobs[Name]>>>
  }
}
