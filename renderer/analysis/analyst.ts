import { currentView } from '../campaign/store'
import { toast } from '../components/toast'
import type { Jobs } from './jobs'

/** A worker for one kind of job. It starts when first asked; the only way to interrupt it is to end it. */
export class Analyst<Kind extends keyof Jobs> {
  private worker: Worker | null = null

  constructor(private readonly kind: Kind) {}

  /** `hear` is given null if the worker fails, which the user has then been told. */
  ask(question: Jobs[Kind]['question'], hear: (answer: Jobs[Kind]['answer'] | null) => void): void {
    this.worker ??= new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' })
    this.worker.onmessage = ({ data }) => hear(data)
    this.worker.onerror = () => {
      this.dismiss()
      toast('The odds could not be worked out. The chase itself is not affected.', { problem: true })
      hear(null)
    }
    this.worker.postMessage({ ...question, kind: this.kind, rules: currentView().campaign.rules })
  }

  dismiss(): void {
    this.worker?.terminate()
    this.worker = null
  }
}
