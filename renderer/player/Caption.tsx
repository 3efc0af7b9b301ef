import type { ReactElement } from 'react'
import { OUTCOME_WORDS } from '../../app/encounter/ending'
import type { PlayerView, Result } from '../../app/player/view'
import { Picture } from '../components/Picture'
import { Spans } from '../table/AccountView'

/** A headline longer than this is set smaller, on two lines if need be. */
const LONG_NAME = 12
const LONG_TITLE = 28

/** Under the pictures: who is up or what is waited for, who is next, and one result. */
export function Caption({ view }: { view: PlayerView }): ReactElement {
  const { chase, next, nextPlayer, last } = view
  return (
    <div className="caption">
      <Now view={view} />
      {next && !chase.outcome && (
        <section className="caption-next" aria-label="Next">
          <p className="muted">Next</p>
          <h2 className={next.name.length > LONG_NAME ? 'caption-long' : ''}>{next.name}</h2>
          <p className="muted caption-role">
            {nextPlayer ? (
              <>
                Get ready, <b className="tone-route">{nextPlayer.split(' ')[0]}</b>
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

function Now({ view: { chase, up, waiting } }: { view: PlayerView }): ReactElement {
  const round = `Round ${chase.round}`
  const [above, headline, below] = waiting
    ? [waiting.needs ? waiting.title : round, waiting.needs ?? waiting.title, '']
    : chase.outcome
      ? ['The chase is over', OUTCOME_WORDS[chase.outcome].label, '']
      : up
        ? [`${round} · up now`, up.name, up.role]
        : ['', round, '']
  const state = waiting ? 'waiting' : chase.outcome ? 'over' : up ? 'up' : 'idle'
  return (
    <section className={`caption-now caption-${state}`} aria-label="Now">
      {state === 'up' && <Picture picture={up?.picture ?? null} />}
      <div>
        <p>{above}</p>
        <h2 className={headline.length > LONG_NAME ? 'caption-long' : ''}>{headline}</h2>
        <p className="clip">{below}</p>
      </div>
    </section>
  )
}

function LastResult({ result: { title, lines, picture } }: { result: Result }): ReactElement {
  return (
    <>
      <div>
        <h2 className={title.length > LONG_TITLE ? 'caption-long' : ''}>{title}</h2>
        {lines.map(({ text, change }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a step never move.
          <p key={index} className="clip">
            <Spans spans={text} />
            {change && <span className="muted">{` · ${change.before} → ${change.after}`}</span>}
          </p>
        ))}
      </div>
      <Picture picture={picture} />
    </>
  )
}
