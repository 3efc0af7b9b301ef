import { Fragment, type ReactElement, type ReactNode, useState } from 'react'
import type { Account, LogLine, Span } from '../../app/encounter/log'
import { figure } from '../../app/text/words'
import { LinkButton } from '../components'
import './AccountView.css'

/** A line with the deeper ones that follow it. */
interface Branch {
  line: LogLine
  under: LogLine[]
}

/** The branches in their order, with neighbours that come from one rule kept together. */
function runsOf(lines: readonly LogLine[]): Branch[][] {
  const runs: Branch[][] = []
  for (const line of lines) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    if (last && line.depth > last.line.depth) last.under.push(line)
    else if (run && last?.line.rule === line.rule) run.push({ line, under: [] })
    else runs.push([{ line, under: [] }])
  }
  return runs
}

interface AccountViewProps {
  account: Account
  /** Makes the rule numbers links. */
  onRule?: (rule: string) => void
  children?: ReactNode
}

/** One step of the log: its answer, then each consequence under its cause. */
export function AccountView({ account, onRule, children }: AccountViewProps): ReactElement {
  return (
    <article className="account">
      {account.byGameMaster && <p className="eyebrow">Game master</p>}
      <h3>{account.title}</h3>
      <Lines lines={account.lines} onRule={onRule} />
      {children}
    </article>
  )
}

type Linked = Pick<AccountViewProps, 'onRule'>

function Lines({ lines, onRule }: { lines: readonly LogLine[] } & Linked): ReactNode {
  if (lines.length === 0) return null
  return (
    <ul>
      {runsOf(lines).map((run, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a step never move.
        <Run key={index} run={run} onRule={onRule} />
      ))}
    </ul>
  )
}

const LONGEST_OPEN = 12
const SHOWN_WHEN_FOLDED = 3

/** A busload of saves is folded, so that what happened to the bus stays in sight. */
function Run({ run, onRule }: { run: Branch[] } & Linked): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const folds = run.length > LONGEST_OPEN
  const tally = tallied(run.flatMap(({ line, under }) => [line, ...under]).flatMap((line) => line.tally ?? []))
  return (
    <>
      {(folds && !isOpen ? run.slice(0, SHOWN_WHEN_FOLDED) : run).map((branch, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a step never move.
        <Line key={index} {...branch} onRule={onRule} />
      ))}
      {folds && (
        <li>
          <LinkButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Show fewer' : `Show ${figure(run.length - SHOWN_WHEN_FOLDED)} more`}
          </LinkButton>
          {tally && <p className="tone-harm">In all: {tally}</p>}
        </li>
      )}
    </>
  )
}

function Line({ line, under, onRule }: Branch & Linked): ReactElement {
  return (
    <li>
      <div className="account-line">
        <span className="account-text">
          <Spans spans={line.text} />
        </span>
        {line.change && (
          <span className="account-change muted">
            {line.change.before} → <b className={`tone-${line.change.tone}`}>{line.change.after}</b>
          </span>
        )}
        {line.rule && <Source line={line} rule={line.rule} onRule={onRule} />}
      </div>
      {line.detail && <p className="muted">{line.detail}</p>}
      <Lines lines={under} onRule={onRule} />
    </li>
  )
}

function Source({ line, rule, onRule }: { line: LogLine; rule: string } & Linked): ReactElement {
  const label = rule + (line.ruling ? '*' : '')
  if (!onRule) return <span className="account-rule">{label}</span>
  return (
    <button
      type="button"
      className="account-rule"
      title={`Read rule ${rule}`}
      tabIndex={-1}
      onClick={() => onRule(rule)}
    >
      {label}
    </button>
  )
}

export function Spans({ spans }: { spans: readonly Span[] }): ReactNode {
  return spans.map((span, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the words of a line never move.
    <Fragment key={index}>
      {typeof span === 'string' ? (
        span
      ) : 'die' in span ? (
        <span className="account-die">{span.die}</span>
      ) : (
        <b className={`tone-${span.tone}`}>{span.strong}</b>
      )}
    </Fragment>
  ))
}

/** "9 dead, 3 critical", the commonest first. */
export function tallied(words: readonly string[]): string {
  return [...new Set(words)]
    .map((word) => ({ word, times: words.filter((other) => other === word).length }))
    .sort((one, other) => other.times - one.times)
    .map(({ word, times }) => `${figure(times)} ${word}`)
    .join(', ')
}
