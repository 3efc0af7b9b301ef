import {
  Button,
  DetailPane,
  Empty,
  LinkButton,
  ListBox,
  ListPane,
  NameAndLine,
  Panes,
  Picker,
  SearchBox,
  useKeys,
} from '../components'
import './Encounters.css'
import { type ReactElement, useMemo, useState } from 'react'
import { foldText, matcher } from '../../app/text/search'
import { call } from '../bridge'
import { save } from '../campaign/edit'
import { useCampaign, useView } from '../campaign/store'
import { go, useRoute } from '../frame/route'
import { createEncounter, deleteEncounter, openEncounterFile } from './actions'
import { type Entry, entriesOf } from './entries'
import { NameDialog } from './NameDialog'
import { PlayedPage } from './PlayedPage'
import { PreparedPage } from './PreparedPage'

export function EncountersScreen(): ReactElement {
  const open = useView((view) => view.encounters)
  const closed = useCampaign((campaign) => campaign.closed)
  const deleted = useCampaign((campaign) => campaign.deletedEncounters)
  const { id, wide } = useRoute('encounters')
  const [query, setQuery] = useState('')
  const [dialog, setDialog] = useState<'new' | 'deleted' | null>(null)
  const entries = useMemo(() => entriesOf(open, closed, deleted), [open, closed, deleted])
  const matches = matcher(query)
  const found = query ? entries.filter(({ name, line }) => matches(foldText(`${name} ${line}`))) : entries
  const chosen = found.find((entry) => entry.id === id) ?? found[0]
  const close = (): void => setDialog(null)
  const askName = (): void => setDialog('new')
  useKeys({ n: askName })

  return (
    <Panes>
      {!(wide && chosen?.state === 'Prepared') && (
        <ListPane
          title="Encounters"
          action={
            <Button aria-label="New encounter" onClick={askName}>
              New
            </Button>
          }
          tools={<SearchBox label="Search encounters" shortcut="/" value={query} onChange={setQuery} />}
          foot={
            <>
              <LinkButton onClick={openEncounterFile}>Open an encounter file…</LinkButton>
              {deleted.length > 0 && (
                <LinkButton onClick={() => setDialog('deleted')}>{deleted.length} deleted</LinkButton>
              )}
            </>
          }
        >
          {found.length > 0 && (
            <ListBox
              label="Encounters"
              items={found}
              chosen={chosen?.id}
              groupOf={(entry) => entry.state}
              rowHeight={58}
              onChoose={(entry) => go('encounters', { id: entry.id })}
              onDelete={() => chosen && deleteEncounter(chosen)}
            >
              {({ name, line }) => <NameAndLine name={name} line={line} />}
            </ListBox>
          )}
        </ListPane>
      )}
      <DetailPane key={chosen?.id}>
        {chosen ? (
          <Page entry={chosen} />
        ) : query ? (
          <Empty title={`No encounter matches “${query}”`}>Search by its name, its date or a vehicle in it.</Empty>
        ) : (
          <Empty
            title="No encounters yet"
            actions={
              <Button variant="primary" shortcut="n" onClick={askName}>
                Prepare a chase
              </Button>
            }
          >
            Pick who runs and who follows, and leave it here until game night.
          </Empty>
        )}
      </DetailPane>
      {dialog === 'new' && (
        <NameDialog
          title="New encounter"
          verb="Create"
          name={`Chase ${entries.length + 1}`}
          onName={(name) => {
            setQuery('')
            return createEncounter(name)
          }}
          onClose={close}
        />
      )}
      {dialog === 'deleted' && (
        <Picker
          title="Bring back an encounter"
          items={deleted}
          onPick={async (gone) => {
            const restored = await save(() => call('encounter:restore', gone.id), `Brought back ${gone.name}`)
            if (restored) go('encounters', { id: gone.id })
          }}
          onClose={close}
        />
      )}
    </Panes>
  )
}

function Page({ entry }: { entry: Entry }): ReactElement {
  return entry.state === 'Prepared' ? <PreparedPage entry={entry} /> : <PlayedPage entry={entry} />
}
