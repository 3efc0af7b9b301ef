import { currentView } from '../campaign/store'
import { toast } from '../components'
import type { Jobs, Reply } from './jobs'

/** A worker for one kind of job. It starts when first asked, and each question puts an end to the one before. */
export class Analyst<Kind extends keyof Jobs> {
  private worker: Worker | null = null
  private asked = 0

  constructor(private readonly kind: Kind) {}

  /** `hear` is given null if the question is refused, or if the worker fails, which the user has then been told. */
  ask(question: Jobs[Kind]['question'], hear: (answer: Jobs[Kind]['answer'] | null) => void): void {
    const number = ++this.asked
    this.worker ??= new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' })
    this.worker.onmessage = ({ data }: MessageEvent<Reply<Kind>>) => {
      if (data.number === number) hear(data.answer)
    }
    this.worker.onerror = () => {
      this.dismiss()
      toast('The odds could not be worked out. The chase itself is not affected.', { problem: true })
      hear(null)
    }
    this.worker.postMessage({ ...question, number, kind: this.kind, rules: currentView().campaign.rules })
  }

  dismiss(): void {
    this.worker?.terminate()
    this.worker = null
  }
}
