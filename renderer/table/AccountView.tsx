import './AccountView.css'
import { Fragment, type ReactElement, type ReactNode } from 'react'
import type { Account, LogLine, Span } from '../../app/encounter/log'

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

/** Each line with the deeper ones that follow it. */
function grouped(lines: readonly LogLine[]): { line: LogLine; under: LogLine[] }[] {
  const groups: { line: LogLine; under: LogLine[] }[] = []
  for (const line of lines) {
    const last = groups.at(-1)
    if (last && line.depth > last.line.depth) last.under.push(line)
    else groups.push({ line, under: [] })
  }
  return groups
}

function Lines({ lines, onRule }: { lines: readonly LogLine[] } & Pick<AccountViewProps, 'onRule'>): ReactNode {
  if (lines.length === 0) return null
  return (
    <ul>
      {grouped(lines).map(({ line, under }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a step never move.
        <li key={index}>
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
      ))}
    </ul>
  )
}

function Source({
  line,
  rule,
  onRule,
}: { line: LogLine; rule: string } & Pick<AccountViewProps, 'onRule'>): ReactElement {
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

function Spans({ spans }: { spans: readonly Span[] }): ReactNode {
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
