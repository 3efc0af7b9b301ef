import './Recap.css'
import { type ReactElement, useEffect, useMemo, useState } from 'react'
import { orderSchema } from '../../app/printing/order'
import type { Recap as Model } from '../../app/printing/recap'
import { CHART_TYPE_SIZE, CHART_WIDTH } from '../../app/sheets/chart'
import type { TitledChart } from '../../app/sheets/story'
import { call } from '../bridge'
import { useCampaign } from '../campaign/store'
import { Button } from '../components/Button'
import { HpGauge } from '../components/HpGauge'
import { Notice } from '../components/Notice'
import { Picture } from '../components/Picture'
import { Shapes } from '../components/Shapes'
import { Silhouette } from '../components/Silhouette'
import { toast, toastProblem } from '../components/toast'
import { Spans } from '../table/AccountView'
import { PrintButtons } from './PrintButtons'
import { usePaper } from './paper'

/** How a closed chase went, as its page has it. */
export function Recap({ encounterId }: { encounterId: string }): ReactElement {
  const campaign = useCampaign((whole) => whole)
  const paper = usePaper()
  const [{ recap, markdown, problem }, setRead] = useState<{ recap?: Model; markdown?: string; problem?: string }>({})
  // biome-ignore lint/correctness/useExhaustiveDependencies: the campaign's prices change the bill.
  useEffect(() => {
    let isWanted = true
    call('recap:read', encounterId).then(
      (read) => isWanted && setRead(read),
      (error: Error) => isWanted && setRead({ problem: error.message }),
    )
    return () => {
      isWanted = false
    }
  }, [encounterId, campaign])
  const order = useMemo(
    () => (paper ? orderSchema.parse({ layout: 'recap', paper, encounter: encounterId }) : null),
    [paper, encounterId],
  )
  if (problem) return <Notice problem>{problem}</Notice>
  if (!recap || !markdown) return <div className="recap" aria-busy />
  const copy = (): unknown =>
    call('clipboard:write', markdown).then(() => toast('Copied the recap as Markdown.'), toastProblem)
  const { hero, bill } = recap
  return (
    <section className="recap" aria-label="Recap">
      <div className="recap-lead">
        {hero && (
          <Picture
            picture={hero.picture}
            width={128}
            height={72}
            fallback={<Silhouette name={hero.silhouette} colour={hero.colour} tint="route" width={128} />}
          />
        )}
        <div>
          <h3>{recap.headline}</h3>
          <p>{recap.standfirst}</p>
        </div>
      </div>
      <div className="row recap-actions">
        <p className="muted">{recap.vitals.map(({ name, value }) => `${name}: ${value}`).join(' · ')}</p>
        <Button className="push" onClick={copy}>
          Copy as Markdown
        </Button>
        <PrintButtons order={order} missing={[]} label="Print" isQuiet />
      </div>
      {recap.charts.map((chart) => (
        <div key={chart.title}>
          <Heading title={chart.title} hint={chart.hint} />
          <ChartView chart={chart} />
        </div>
      ))}
      {recap.moments.length > 0 && (
        <div>
          <Heading title="Moments that mattered" />
          <ol className="recap-moments">
            {recap.moments.map(({ round, title, text }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a moment is known by its number.
              <li key={index}>
                <b>{title}</b>
                <span className="small muted">Round {round}</span>
                <p>
                  <Spans spans={text} />
                </p>
              </li>
            ))}
          </ol>
        </div>
      )}
      <div className="recap-costs">
        <div>
          <Heading title="The damage" />
          {recap.damage.map(({ name, hp, state, note }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: names may be alike.
            <div key={index} className="recap-row">
              <b>{name}</b>
              {hp ? <HpGauge hp={hp.now} maxHp={hp.most} /> : <span />}
              <span>{state}</span>
              {note && <p className="small muted">{note}</p>}
            </div>
          ))}
          {recap.putOut && (
            <p className="recap-put-out">
              <b>Put out:</b> {recap.putOut}.
            </p>
          )}
        </div>
        {bill && (
          <div>
            <Heading title="The repair bill" hint="at this campaign’s prices" />
            {[...bill.lines, { what: 'To put it all right', quantity: '', cost: bill.total }].map(
              ({ what, quantity, cost }, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: names may be alike.
                <div key={index} className="recap-row recap-charge">
                  <span>{what}</span>
                  <span className="muted">{quantity}</span>
                  <span>{cost}</span>
                </div>
              ),
            )}
          </div>
        )}
      </div>
    </section>
  )
}

function Heading({ title, hint }: { title: string; hint?: string }): ReactElement {
  return (
    <div className="recap-heading">
      <h4>{title}</h4>
      <span className="small muted">{hint}</span>
    </div>
  )
}

const ANCHORS = { left: 'start', center: 'middle', right: 'end' } as const

function ChartView({ chart: { title, words, height, shapes, captions } }: { chart: TitledChart }): ReactElement {
  return (
    <svg
      className="drawing"
      viewBox={`0 0 ${CHART_WIDTH} ${height}`}
      role="img"
      aria-label={`${title}. ${words.join(' ')}`}
      fontSize={CHART_TYPE_SIZE}
    >
      <Shapes shapes={shapes} />
      {captions.map(({ text, x, y, align, tone, bold }) => (
        <text
          key={`${x} ${y} ${text}`}
          x={x}
          y={y}
          dy="0.35em"
          textAnchor={ANCHORS[align]}
          fill={`var(--drawn-${tone === 'faint' ? 'muted' : tone})`}
          fontWeight={bold ? 600 : 400}
        >
          {text}
        </text>
      ))}
    </svg>
  )
}
