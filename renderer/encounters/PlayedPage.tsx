import { type ReactElement, useState } from 'react'
import type { Summary } from '../../app/campaign/campaign'
import { whyNotReopen } from '../../app/campaign/closing'
import { findSubject } from '../../app/campaign/records'
import { changeInWords } from '../../app/campaign/upkeep/wear'
import type { Chase } from '../../app/encounter/chase'
import { dotted } from '../../app/text/words'
import { SimulateButton } from '../analysis/SimulateButton'
import { call } from '../bridge'
import { save } from '../campaign/edit'
import { useCampaign, useView } from '../campaign/store'
import { useBoard } from '../campaign/system-parts'
import { Button, Notice, Section, useKeys } from '../components'
import { go } from '../frame/route'
import { useLastState } from '../history/HowItEnded'
import { Recap } from '../print/Recap'
import { EncounterHead, EncounterNotes } from './EncounterHead'
import { EndChase } from './EndChase'
import type { Entry, OpenEntry } from './entries'

type Played = Exclude<Entry, { state: 'Prepared' }>

/** An encounter that has started: how it stands, or how it ended. */
export function PlayedPage({ entry }: { entry: Played }): ReactElement {
  const board = useBoard()
  const { chase, problem } = useLastState(entry.id)
  useKeys({ Enter: () => go('table', { id: entry.id }) })
  return (
    <>
      {entry.state === 'Paused' ? <PausedHead entry={entry} chase={chase} /> : <ClosedHead entry={entry} />}
      {problem && <Notice caution>{problem}</Notice>}
      {entry.state === 'Closed' && !problem && <Recap encounterId={entry.id} />}
      {entry.state === 'Paused' && board && chase && (
        <div className="encounter-scene">
          <board.Scene chase={chase} />
        </div>
      )}
      {entry.state === 'Closed' && <Outcomes summary={entry.summary} />}
      {entry.state === 'Paused' && board && chase && (
        <Section title="How it stands">
          <board.Standings chase={chase} />
        </Section>
      )}
      {entry.state === 'Paused' && <EncounterNotes entry={entry} />}
    </>
  )
}

function PausedHead({ entry, chase }: { entry: OpenEntry<'Paused'>; chase: Chase | undefined }): ReactElement {
  const [ending, setEnding] = useState(false)
  const { id, encounter } = entry
  const reset = { label: 'Back to preparing', onSelect: () => save(() => call('encounter:reset', id)) }
  return (
    <EncounterHead entry={entry} more={[encounter.running?.steps === 0 && reset]}>
      <Button variant="primary" shortcut="Enter" onClick={() => go('table', { id })}>
        Resume
      </Button>
      <SimulateButton encounterId={id} chase={chase ?? null} />
      <Button onClick={() => setEnding(true)}>End chase…</Button>
      {ending && <EndChase encounterId={id} onClose={() => setEnding(false)} />}
    </EncounterHead>
  )
}

function ClosedHead({ entry }: { entry: Extract<Entry, { state: 'Closed' }> }): ReactElement {
  const { id, name } = entry
  const whyNot = useView(({ campaign, encounters }) =>
    campaign.closed.some((one) => one.id === id) ? whyNotReopen(campaign, encounters, id) : null,
  )
  return (
    <>
      <EncounterHead entry={entry}>
        <Button shortcut="Enter" onClick={() => go('table', { id })}>
          Step through it
        </Button>
        <Button disabled={whyNot !== null} onClick={() => save(() => call('encounter:reopen', id), `Reopened ${name}`)}>
          Reopen
        </Button>
      </EncounterHead>
      {whyNot && <p className="small muted">It cannot be reopened. {whyNot}</p>}
    </>
  )
}

function Outcomes({ summary }: { summary: Summary }): ReactElement {
  const campaign = useCampaign((all) => all)
  return (
    <Section title="What it left">
      {summary.outcomes.length === 0 ? (
        <p className="muted">Nothing from the garage took part, and nothing was kept.</p>
      ) : (
        <table className="data-table">
          <tbody>
            {summary.outcomes.map(({ id, changes, keptFrom }) => (
              <tr key={id}>
                <th scope="row">{findSubject(campaign, id)?.name ?? 'No longer in the campaign'}</th>
                <td className={changes.length > 0 ? undefined : 'muted'}>
                  {dotted(keptFrom && 'Kept', ...changes.map(changeInWords)) || 'Unchanged'}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Section>
  )
}
