import { X } from 'lucide-react'
import { type ReactElement, useMemo, useState } from 'react'
import type { EntryKind } from '../../app/campaign/campaign'
import type { HistoryEntry } from '../../app/campaign/history/history-query'
import { findSubject } from '../../app/campaign/records'
import type { Subject } from '../../app/encounter/cast'
import { useCampaign } from '../campaign/store'
import { Button, Empty, NameLink, Notice, type Option, Picker, SearchBox, Select, VirtualList } from '../components'
import { go } from '../frame/route'
import { kindOf, showRecord } from '../records/kinds'
import { byName } from '../records/listing'
import { HpPlot } from './HpPlot'
import { Change, occasionOf, Remarks } from './lines'
import { useHistory } from './useHistory'

const KINDS: Option<EntryKind | ''>[] = [
  { value: '', label: 'All kinds' },
  { value: 'hit', label: 'Hits' },
  { value: 'blowout', label: 'Blowouts' },
  { value: 'crash', label: 'Crashes' },
  { value: 'injury', label: 'Injuries' },
  { value: 'death', label: 'Deaths' },
  { value: 'repair', label: 'Repairs and healing' },
  { value: 'upgrade', label: 'Upgrades' },
  { value: 'xp', label: 'XP' },
  { value: 'change', label: 'Other changes' },
]

function describe(record: Subject): string {
  return `${record.deletedAt ? 'deleted ' : ''}${kindOf(record).kind}`
}

/** The filters and the lines of the History screen. */
export function Entries({ encounter, subject }: { encounter?: string; subject?: string }): ReactElement {
  const campaign = useCampaign((whole) => whole)
  const [text, setText] = useState('')
  const [kind, setKind] = useState<EntryKind | ''>('')
  const [picking, setPicking] = useState(false)
  const page = useHistory({ subject, encounter, kind: kind || undefined, text })
  const record = subject === undefined ? undefined : findSubject(campaign, subject)
  const everyone = useMemo(
    () => (picking ? [...campaign.vehicles, ...campaign.people].sort(byName) : []),
    [picking, campaign],
  )
  const showOnly = (recordId?: string): void => go('history', { encounterId: encounter, recordId })
  return (
    <>
      <div className="row history-filters">
        <SearchBox label="Search causes, names and notes" shortcut="/" value={text} onChange={setText} />
        <Select label="Kind" hideLabel width={180} value={kind} options={KINDS} onChange={setKind} />
        {subject ? (
          <Button variant="filled" icon={X} onClick={() => showOnly()}>
            <span className="short-cell">Only {record?.name}</span>
          </Button>
        ) : (
          <Button onClick={() => setPicking(true)}>One vehicle or person</Button>
        )}
      </div>
      {page?.problems[0] && <Notice problem>{page.problems.slice(0, 3).join(' ')}</Notice>}
      {record && !encounter && <HpPlot record={record} />}
      {page?.entries.length === 0 ? (
        <Empty title={text || kind ? 'Nothing matches' : encounter ? 'No harm was done' : 'Nothing has happened yet'}>
          Every hit, crash and injury of a chase is listed here once it has ended, and so is every repair.
        </Empty>
      ) : (
        page && (
          <VirtualList
            key={page.entries[0]?.key}
            className="history-entries"
            role="list"
            aria-label="Entries"
            tabIndex={0}
            items={page.entries}
            keyOf={({ key }) => key}
            rowHeight={48}
            onEnd={page.more}
          >
            {(entry) => <EntryRow entry={entry} record={findSubject(campaign, entry.subject ?? '')} />}
          </VirtualList>
        )
      )}
      {picking && (
        <Picker
          title="Whose history?"
          items={everyone}
          detail={describe}
          onPick={({ id }) => showOnly(id)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  )
}

function EntryRow({ entry, record }: { entry: HistoryEntry; record: Subject | undefined }): ReactElement {
  const { encounter, by, cause } = entry
  const step = encounter && encounter.step !== null ? encounter.step + 1 : undefined
  return (
    // biome-ignore lint/a11y/useSemanticElements: a virtual list wraps its rows, which an li does not allow.
    <div className="history-entry" role="listitem">
      <div className="clip">
        {record ? (
          <NameLink onClick={() => showRecord(record)}>{entry.subjectName}</NameLink>
        ) : (
          <b>{entry.subjectName}</b>
        )}
        <p className="small muted clip">{entry.date}</p>
      </div>
      <div className="anywhere">
        <p>
          {cause}
          {by && !cause.includes(by) && `, by ${by}`}
        </p>
        {encounter ? (
          <button
            type="button"
            className="small tone-route history-occasion"
            onClick={() => go('table', { id: encounter.id, readOnly: true, step })}
          >
            {occasionOf(entry)}
          </button>
        ) : (
          <Remarks entry={entry} otherwise={occasionOf(entry)} />
        )}
      </div>
      <p className="end">
        <Change change={entry.change} />
      </p>
    </div>
  )
}
