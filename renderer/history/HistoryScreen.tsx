import { dotted } from '../../app/text/words'
import { Button, DetailPane, ListBox, ListPane, NameAndLine, Panes, Segmented, useKeys } from '../components'
import './History.css'
import { type ReactElement, useMemo, useState } from 'react'
import { count, listed } from '../../app/text/words'
import { useCampaign } from '../campaign/store'
import { go, useRoute } from '../frame/route'
import { Recap } from '../print/Recap'
import { Entries } from './Entries'
import { HowItEnded } from './HowItEnded'

const EVERYTHING = { id: '', name: 'The whole campaign', detail: 'Every chase and repair' }

const VIEWS = [
  { value: 'recap', label: 'Recap' },
  { value: 'lines', label: 'Every line' },
] as const

export function HistoryScreen(): ReactElement {
  const { recordId, encounterId } = useRoute('history')
  const closed = useCampaign((campaign) => campaign.closed)
  const chase = closed.find(({ id }) => id === encounterId)
  const [view, setView] = useState<'recap' | 'lines'>(recordId ? 'lines' : 'recap')
  const rows = useMemo(
    () => [
      EVERYTHING,
      ...closed
        .toSorted((one, other) => other.sequence - one.sequence)
        .map(({ id, name, date, rounds, result }) => ({
          id,
          name,
          detail: dotted(date, result ?? count(rounds, 'round')),
        })),
    ],
    [closed],
  )
  const stepThrough = chase && (() => go('table', { id: chase.id, readOnly: true, step: 0 }))
  useKeys({ Enter: stepThrough })
  return (
    <Panes>
      <ListPane title="History" foot={count(closed.length, 'past chase')}>
        <ListBox
          label="Past chases"
          items={rows}
          chosen={chase?.id ?? EVERYTHING.id}
          rowHeight={56}
          groupOf={(row) => (row === EVERYTHING ? '' : 'Past chases')}
          onChoose={({ id }) => go('history', { recordId, encounterId: id })}
        >
          {({ name, detail }) => <NameAndLine name={name} line={detail} />}
        </ListBox>
      </ListPane>
      <DetailPane>
        <div className="history-head">
          <div className="clip">
            <h2 className="clip">{(chase ?? EVERYTHING).name}</h2>
            <p className="muted clip">{chase ? listed(chase.vehicles) : 'Newest first'}</p>
          </div>
          {stepThrough && (
            <div className="row">
              <Segmented label="Show" value={view} options={VIEWS} onChange={setView} />
              <Button variant="primary" shortcut="Enter" onClick={stepThrough}>
                Step through
              </Button>
            </div>
          )}
        </div>
        {chase && view === 'recap' ? (
          <Recap key={chase.id} encounterId={chase.id} />
        ) : (
          <>
            {chase && <HowItEnded key={chase.id} encounterId={chase.id} />}
            <Entries encounter={chase?.id} subject={recordId} />
          </>
        )}
      </DetailPane>
    </Panes>
  )
}
