import './Recap.css'
import { type ReactElement, useEffect, useMemo, useState } from 'react'
import { orderSchema } from '../../app/printing/order'
import type { Recap as Model } from '../../app/printing/recap'
import { CHART_TYPE_SIZE, CHART_WIDTH } from '../../app/sheets/chart'
import type { TitledChart } from '../../app/sheets/story'
import { call } from '../bridge'
import { useCampaign } from '../campaign/store'
import { Button, HpGauge, Notice, Picture, Section, Shapes, Silhouette, toast, toastProblem } from '../components'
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
  const { star, bill } = recap
  return (
    <section className="recap" aria-label="Recap">
      <div className="recap-lead">
        {star && (
          <Picture
            picture={star.picture}
            width={128}
            height={72}
            fallback={<Silhouette name={star.silhouette} colour={star.colour} tint="route" width={128} />}
          />
        )}
        <div>
          <h2>{recap.headline}</h2>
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
        <Section key={chart.title} title={chart.title} action={<span className="muted">{chart.hint}</span>}>
          <ChartView chart={chart} />
        </Section>
      ))}
      {recap.moments.length > 0 && <Moments {...recap} />}
      <div className="recap-costs">
        <Damage {...recap} />
        {bill && <Bill {...bill} />}
      </div>
    </section>
  )
}

function Moments({ moments }: Model): ReactElement {
  return (
    <Section title="Moments that mattered">
      <ol className="recap-moments">
        {moments.map(({ round, title, text }, index) => (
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
    </Section>
  )
}

function Damage({ damage, putOut }: Model): ReactElement {
  return (
    <Section title="The damage">
      <ul>
        {damage.map(({ name, hp, state, note }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names may be alike.
          <li key={index} className="recap-row">
            <b>{name}</b>
            {hp ? <HpGauge hp={hp.now} maxHp={hp.most} /> : <span />}
            <span>{state}</span>
            {note && <p className="small muted">{note}</p>}
          </li>
        ))}
      </ul>
      {putOut && (
        <p>
          <b>Put out:</b> {putOut}.
        </p>
      )}
    </Section>
  )
}

function Bill({ lines, total }: NonNullable<Model['bill']>): ReactElement {
  return (
    <Section title="The repair bill">
      <ul>
        {[...lines, { what: 'To put it all right', quantity: '', cost: total }].map(({ what, quantity, cost }) => (
          <li key={what} className="recap-row recap-charge">
            <span>{what}</span>
            <span className="muted">{quantity}</span>
            <span>{cost}</span>
          </li>
        ))}
      </ul>
    </Section>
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
