import { type ReactElement, useMemo, useState } from 'react'
import type { Crew } from '../../app/campaign/campaign'
import { foldText, matcher } from '../../app/text/search'
import { count } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { useCampaign } from '../campaign/store'
import {
  Button,
  commitDrafts,
  DetailPane,
  Empty,
  ListBox,
  ListPane,
  NameAndLine,
  Panes,
  SearchBox,
  useKeys,
} from '../components'
import { Deleted } from '../records/Deleted'
import { byName } from '../records/listing'
import { usePeopleById } from '../records/lookups'
import { useChoice } from '../records/useChoice'
import { CrewPage } from './CrewPage'

const list = 'crews'

export function CrewsScreen(): ReactElement {
  const crews = useCampaign((campaign) => campaign.crews)
  const people = usePeopleById()
  const [query, setQuery] = useState('')
  const rows = useMemo(() => {
    const matches = matcher(query)
    return crews
      .map((crew) => ({ ...crew, names: crew.members.flatMap(({ person }) => people.get(person)?.name ?? []) }))
      .filter(({ name, names }) => query === '' || matches(foldText([name, ...names].join(' '))))
      .sort((one, other) => Number(one.deletedAt !== null) - Number(other.deletedAt !== null) || byName(one, other))
  }, [crews, people, query])
  const kept = rows.filter(({ deletedAt }) => !deletedAt)
  const { chosen, fresh, choose, chooseNew, remove } = useChoice<Crew>({ screen: 'crews', list }, crews, kept)

  async function make(source?: Crew): Promise<void> {
    await commitDrafts()
    const newId = crypto.randomUUID()
    const made = await edit(
      source
        ? { type: 'duplicate', list, id: source.id, newId }
        : { type: 'add', list, record: { id: newId, name: 'New crew' } },
    )
    if (!made) return
    setQuery('')
    chooseNew(newId)
  }

  useKeys({ n: () => make(), 'Mod+D': chosen && (() => make(chosen)) })
  return (
    <Panes>
      <ListPane
        title="Crews"
        action={<Button onClick={() => make()}>New crew</Button>}
        tools={<SearchBox label="Search crew or member" shortcut="/" value={query} onChange={setQuery} />}
        foot={count(kept.length, 'crew')}
      >
        {rows.length > 0 && (
          <ListBox
            label="Crews"
            items={rows}
            chosen={chosen?.id}
            rowHeight={56}
            groupOf={({ deletedAt }) => (deletedAt ? 'Deleted' : '')}
            onChoose={({ id }) => choose(id)}
            onDelete={remove}
          >
            {({ name, names }) => <NameAndLine name={name} line={names.join(', ') || 'Nobody yet'} />}
          </ListBox>
        )}
      </ListPane>
      {!chosen ? (
        <DetailPane>
          <Empty
            title="No crews yet"
            actions={
              <Button variant="primary" shortcut="n" onClick={() => make()}>
                Make a crew
              </Button>
            }
          >
            A crew is people who ride together, each with a role. Seat them all in a vehicle in one step.
          </Empty>
        </DetailPane>
      ) : chosen.deletedAt ? (
        <Deleted list={list} record={chosen} onRestored={() => setQuery('')} />
      ) : (
        <CrewPage
          key={chosen.id}
          crew={chosen}
          people={people}
          actions={{ fresh, duplicate: () => make(chosen), remove }}
        />
      )}
    </Panes>
  )
}
