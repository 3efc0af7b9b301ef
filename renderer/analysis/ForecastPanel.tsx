import './Forecast.css'
import { type ReactElement, useEffect, useMemo, useState } from 'react'
import { difficultiesOn, type Forecast } from '../../app/analysis/forecast'
import { percent } from '../../app/analysis/percent'
import { medianLength, type Report } from '../../app/analysis/simulation'
import { type Dial, dialOf } from '../../app/campaign/planning/difficulty'
import type { Chase } from '../../app/encounter/chase'
import { playersSide } from '../../app/encounter/sides'
import { count } from '../../app/text/words'
import { useCampaign, useSystem } from '../campaign/store'
import { Button } from '../components/Button'
import { Section } from '../components/Section'
import type { Planning } from '../encounters/usePlan'
import { Analyst } from './analyst'
import { ForecastPlot } from './ForecastPlot'
import { SimulateButton } from './SimulateButton'

const analyst = new Analyst('forecast')

/** How the encounter is likely to go, kept up to date as it is edited. */
export function ForecastPanel({ encounterId, planning }: { encounterId: string; planning: Planning }): ReactElement {
  const { plan, opening, problem, change } = planning
  const system = useSystem()
  const dial = useMemo(() => dialOf(system, plan, opening), [system, plan, opening])
  const isReady = problem === null && opening.vehicles.length > 0
  const canRun = isReady && (opening.ending.race || new Set(planning.cast.vehicles.map(({ side }) => side)).size > 1)
  const { question, heard } = useForecast(planning, canRun)
  const { forecast, plotted } = heard ?? {}

  function turnTo(value: number, done: string): void {
    void change((now, cast) => dialOf(system, now, cast)?.turnedTo(value) ?? now, done)
  }
  return (
    <div
      className="forecast"
      aria-busy={canRun && !forecast?.done}
      data-stale={heard?.question !== question || undefined}
    >
      <Section
        title="Forecast"
        action={<SimulateButton encounterId={encounterId} chase={isReady ? opening : null} link />}
      >
        {!canRun && (
          <p className="muted">Once the cast has a quarry and a pursuer, this shows how often the players win.</p>
        )}
        {canRun && forecast && <Headline chase={opening} report={forecast.report} />}
        {canRun && forecast && dial && (
          <Difficulties dial={dial} plot={plotted?.plot ?? []} stale={plotted?.question !== question} onTurn={turnTo} />
        )}
      </Section>
    </div>
  )
}

interface Heard {
  question: string
  forecast: Forecast | null
  /** The last plot stays until there is a new one, so that the panel does not flicker. */
  plotted?: { question: string; plot: Forecast['plot'] }
}

function useForecast({ plan, opening }: Planning, canRun: boolean): { question: string; heard: Heard | undefined } {
  const { rules, rulings, vehicles, people } = useCampaign((all) => all)
  const [heard, setHeard] = useState<Heard>()
  // Saving a plan gives it back as a new object, and the rest of the garage has no part in the chase.
  const question = useMemo(() => {
    const ids = new Set(
      [...plan.vehicles, ...plan.people, ...opening.people, ...opening.waiting.people].map(({ id }) => id),
    )
    const isCast = ({ id }: { id: string }): boolean => ids.has(id)
    return JSON.stringify({
      plan,
      garage: { rules, rulings, vehicles: vehicles.filter(isCast), people: people.filter(isCast) },
    })
  }, [plan, opening, rules, rulings, vehicles, people])
  useEffect(() => {
    if (!canRun) return
    analyst.ask(JSON.parse(question), (forecast) =>
      setHeard((last) => ({
        question,
        forecast,
        plotted: forecast?.plot.length ? { question, plot: forecast.plot } : last?.plotted,
      })),
    )
  }, [question, canRun])
  useEffect(() => () => analyst.dismiss(), [])
  return { question, heard }
}

function Headline({ chase, report }: { chase: Chase; report: Report }): ReactElement {
  const side = playersSide(chase)
  const isMarked = chase.people.some(({ player }) => player)
  const goal = chase.ending.race ? 'win the race' : side === 'quarry' ? 'get away' : 'stop the quarry'
  return (
    <div className="forecast-headline">
      <h3>{isMarked || chase.ending.race ? `The players ${goal}` : 'The quarry gets away'}</h3>
      <b className="forecast-chance">{percent(report.won / report.runs)}</b>
      <p>
        of the time, usually in {count(medianLength(report), 'round')}. {isMarked ? 'A player' : 'One of them'} dies in{' '}
        <b className={report.fatal > 0 ? 'tone-harm' : undefined}>{percent(report.fatal / report.runs)}</b>.
      </p>
    </div>
  )
}

interface DifficultiesProps {
  dial: Dial
  plot: Forecast['plot']
  /** Whether the plot is from before the last edit. */
  stale: boolean
  onTurn(value: number, done: string): void
}

function Difficulties({ dial, plot, stale, onTurn }: DifficultiesProps): ReactElement {
  const difficulties = difficultiesOn(plot, dial.step)
  const marks = difficulties.flatMap(({ name, point }) => (point ? { ...point, name } : []))
  return (
    <>
      <ForecastPlot dial={dial} plot={plot} marks={marks} stale={stale} />
      {difficulties.length > 0 && <p className="small muted">Set the {dial.name} to make it</p>}
      <div className="forecast-difficulties">
        {difficulties.map(({ name, point }) => (
          <Button
            key={name}
            disabled={!point}
            onClick={() => point && onTurn(point.value, `The ${dial.name} is now ${dial.format(point.value)}.`)}
          >
            {name}
            <span>{point ? `${percent(point.chance)} · ${dial.format(point.value)}` : 'out of reach'}</span>
          </Button>
        ))}
      </div>
    </>
  )
}
