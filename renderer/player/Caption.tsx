import type { CSSProperties, ReactElement } from 'react'
import type { PlayerView, ShownStep } from '../../app/player/view'
import { roughWidth } from '../../app/text/width'
import { Picture } from '../components'
import { Spans } from '../table/AccountView'

/** A headline longer than this is set smaller, on two lines if need be. */
const LONG_NAME = 12
const LONG_TITLE = 28

/** Under the pictures: who is up or what is waited for, who is next, and one result. */
export function Caption({ view }: { view: PlayerView }): ReactElement {
  const { next, nextPlayer, last, ending } = view
  return (
    <div className="caption">
      <Now view={view} />
      {next && !ending && (
        <section className="caption-next" aria-label="Next">
          <p className="muted">Next</p>
          <h2 className={next.name.length > LONG_NAME ? 'caption-long' : ''}>{next.name}</h2>
          <p className="muted caption-role">
            {nextPlayer ? (
              <>
                Get ready, <b className="tone-route">{nextPlayer}</b>
              </>
            ) : (
              next.role
            )}
          </p>
        </section>
      )}
      <section className="caption-result" aria-label="Last result" aria-live="polite">
        <LastResult result={last ?? { title: view.name, lines: [], picture: null }} />
      </section>
    </div>
  )
}

/** What the first box says: a line, a headline and another line. */
function nowOf({ chase, up, waiting, ending }: PlayerView): { state: string; words: [string, string, string] } {
  const round = `Round ${chase.round}${chase.ending.rounds ? ` of ${chase.ending.rounds}` : ''}`
  if (waiting?.needs) return { state: 'waiting', words: [waiting.title, waiting.needs, ''] }
  if (waiting) return { state: 'waiting', words: [round, waiting.title, ''] }
  if (ending) return { state: 'over', words: ['The chase is over', ending, ''] }
  return up
    ? { state: 'up', words: [`${round} · up now`, up.name, up.role] }
    : { state: 'idle', words: ['', round, ''] }
}

function Now({ view }: { view: PlayerView }): ReactElement {
  const {
    state,
    words: [above, headline, below],
  } = nowOf(view)
  return (
    <section className={`caption-now caption-${state}`} aria-label="Now">
      {state === 'up' && <Picture picture={view.up?.picture ?? null} />}
      <div>
        <p>{above}</p>
        <h2 className={headline.length > (state === 'over' ? LONG_TITLE : LONG_NAME) ? 'caption-long' : ''}>
          {headline}
        </h2>
        <p className="clip">{below}</p>
      </div>
    </section>
  )
}

function LastResult({ result: { title, lines, picture } }: { result: ShownStep }): ReactElement {
  return (
    <>
      <div>
        <h2 style={{ '--ems': roughWidth(title, 100) / 100 } as CSSProperties}>{title}</h2>
        {lines.map(({ text, change }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a step never move.
          <p key={index} className={lines.length > 1 ? 'clip' : 'caption-only'}>
            <Spans spans={text} />
            {change && <span className="muted">{` · ${change.before} → ${change.after}`}</span>}
          </p>
        ))}
      </div>
      <Picture picture={picture} />
    </>
  )
}
