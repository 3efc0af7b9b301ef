import { Fragment, type ReactElement, type ReactNode, useDeferredValue, useMemo, useState } from 'react'
import { ailmentsOf } from '../../app/campaign/upkeep/wear'
import type { Subject } from '../../app/encounter/cast'
import { count, figure } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { useSystem } from '../campaign/store'
import {
  Button,
  commitDrafts,
  DetailPane,
  Empty,
  LinkButton,
  ListBox,
  ListPane,
  Panes,
  SearchBox,
  useKeys,
} from '../components'
import { openImport } from '../transfer/transfer'
import { Deleted } from './Deleted'
import type { Kind } from './kinds'
import { type ListView, listing, WHOLE_LIST } from './listing'
import { NewRecord } from './NewRecord'
import { useChoice } from './useChoice'
import { ViewMenu, viewLabel } from './ViewMenu'

/** What a record's page can ask of the list beside it. */
export interface RecordActions {
  /** It has just been made, so its name is ready to be typed over. */
  fresh: boolean
  duplicate(): void
  remove(): void
}

interface RecordScreenProps<R> {
  kind: Kind
  records: readonly R[]
  /** Searched along with a record. */
  companions: (record: R) => Subject[]
  row: (record: R) => ReactNode
  page: (record: R, actions: RecordActions) => ReactNode
  /** Under the search box. */
  tools?: ReactNode
  /** What to do when there are none at all. */
  firstSteps: string
  picture?: ReactNode
}

/** The Garage or People: a list, and the page of the chosen record. */
export function RecordScreen<R extends Subject>(props: RecordScreenProps<R>): ReactElement {
  const { kind, records, companions } = props
  const { list } = kind
  const system = useSystem()
  const [view, setView] = useState(WHOLE_LIST)
  const [adding, setAdding] = useState(false)
  const shown = useDeferredValue(view)
  const rows = useMemo(() => listing(records, shown, system, companions), [records, shown, system, companions])
  const out = useMemo(() => rows.filter((row) => ailmentsOf(system, row)[0]?.tone === 'harm').length, [rows, system])
  const { chosen, fresh, choose, chooseNew, remove } = useChoice(kind, records, rows)
  const grouped = shown.sort === 'tag' && shown.query === '' && rows.some(({ tags }) => tags.length > 0)
  const filtered = view.query !== '' || view.show !== 'active' || view.tag !== null
  const showAll = (): void => setView({ ...WHOLE_LIST, sort: view.sort })
  useKeys({ n: () => setAdding(true) })

  function showNew(id: string): void {
    showAll()
    chooseNew(id)
  }

  function changeView(next: ListView): void {
    setView(next)
    const nextRows = listing(records, next, system, companions)
    if (!chosen || !nextRows.includes(chosen)) choose(nextRows[0]?.id)
  }

  async function duplicate({ id, name }: R): Promise<void> {
    await commitDrafts()
    const newId = crypto.randomUUID()
    if (await edit({ type: 'duplicate', list, id, newId }, `Duplicated ${name}`)) showNew(newId)
  }

  return (
    <Panes>
      <ListPane
        title={kind.title}
        action={<Button onClick={() => setAdding(true)}>New {kind.kind}</Button>}
        tools={
          <>
            <SearchBox
              label={kind.search}
              shortcut="/"
              value={view.query}
              onChange={(query) => setView({ ...view, query })}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' && event.key !== 'ArrowDown') return
                event.preventDefault()
                choose(listing(records, view, system, companions)[0]?.id ?? chosen?.id)
                document.querySelector<HTMLElement>('.list-box')?.focus()
              }}
            />
            {viewLabel(kind, view) && (
              <p className="row small">
                <b className="clip">{viewLabel(kind, view)}</b>
                <LinkButton className="push" onClick={() => changeView({ ...WHOLE_LIST, sort: view.sort })}>
                  Show all
                </LinkButton>
              </p>
            )}
            {props.tools}
          </>
        }
        foot={
          <>
            <p className="clip" role="status">
              {count(rows.length, kind.kind, list)}
              {out > 0 && ` · ${figure(out)} out`}
            </p>
            <ViewMenu kind={kind} records={records} view={view} onChange={changeView} />
          </>
        }
      >
        {rows.length > 0 ? (
          <ListBox
            label={kind.title}
            items={rows}
            chosen={chosen?.id}
            rowHeight={75}
            groupOf={grouped ? ({ tags }) => tags[0] ?? 'No tag' : undefined}
            onChoose={({ id }) => choose(id)}
            onDelete={remove}
          >
            {props.row}
          </ListBox>
        ) : (
          filtered && <Empty title="None match" actions={<Button onClick={showAll}>Show all {list}</Button>} />
        )}
      </ListPane>
      {!chosen ? (
        <DetailPane>
          {!filtered && (
            <Empty
              title={`No ${list} yet`}
              picture={props.picture}
              actions={
                <>
                  <Button variant="primary" shortcut="n" onClick={() => setAdding(true)}>
                    Add a {kind.kind}
                  </Button>
                  <Button onClick={openImport}>Import…</Button>
                </>
              }
            >
              {props.firstSteps}
            </Empty>
          )}
        </DetailPane>
      ) : chosen.deletedAt ? (
        <Deleted list={list} record={chosen} onRestored={showAll} />
      ) : (
        <Fragment key={chosen.id}>{props.page(chosen, { fresh, duplicate: () => duplicate(chosen), remove })}</Fragment>
      )}
      {adding && <NewRecord kind={kind} onAdded={showNew} onClose={() => setAdding(false)} />}
    </Panes>
  )
}
