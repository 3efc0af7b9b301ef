import { useEffect, useState } from 'react'
import { create } from 'zustand'
import type { Report } from '../../app/analysis/simulation'
import { useView } from '../campaign/store'
import { announce } from '../components/toast'
import { Analyst } from './analyst'
import type { Jobs } from './jobs'

export type Question = Jobs['simulate']['question']

/** `report` has fewer runs than were asked for while it is under way, and if it was stopped. */
export type Result = Question & { report: Report }

interface Results {
  latest?: Result
  previous?: Result
}

/** By campaign and encounter. They outlast the dialog, since most tweaks are made outside it. */
const useResults = create<Record<string, Results>>(() => ({}))

export function isSameTrial(one: Question, other: Question): boolean {
  const text = ({ chase, setup, seed }: Question): string => JSON.stringify([chase, setup, seed])
  return text(one) === text(other)
}

export function useSimulation(
  encounterId: string,
): Results & { running: boolean; start(question: Question): void; stop(): void } {
  const key = useView(({ folder }) => `${folder}\n${encounterId}`)
  const results = useResults((all) => all[key]) ?? {}
  const [analyst] = useState(() => new Analyst('simulate'))
  const [running, setRunning] = useState(false)
  useEffect(() => () => analyst.dismiss(), [analyst])

  function stop(): void {
    analyst.dismiss()
    setRunning(false)
  }

  function start(question: Question): void {
    const { latest } = results
    // More runs of the same are no tweak, and leave the comparison as it is.
    const previous = latest && !isSameTrial(latest, question) ? latest : results.previous
    setRunning(true)
    analyst.ask(question, (report) => {
      if (report) useResults.setState({ [key]: { latest: { ...question, report }, previous } })
      if (report && report.runs < question.runs) return
      setRunning(false)
      if (report) announce('The simulation is done.')
    })
  }

  return { ...results, running, start, stop }
}
