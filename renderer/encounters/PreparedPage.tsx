import { type ReactElement, useState } from 'react'
import { heldElsewhere } from '../../app/campaign/planning/arrivals'
import { withArrivals, withCopies } from '../../app/campaign/planning/casting'
import { SimulateButton } from '../analysis/SimulateButton'
import { useSystem, useView } from '../campaign/store'
import { useBoard, useStaging } from '../campaign/system-parts'
import { Button } from '../components/Button'
import { commitDrafts } from '../components/drafts'
import { Empty } from '../components/Empty'
import { Notice } from '../components/Notice'
import { Section } from '../components/Section'
import { useKeys } from '../components/useKeys'
import { go } from '../frame/route'
import { RulesDialog } from '../rules/RulesDialog'
import { AddToCast } from './AddToCast'
import { Cast } from './Cast'
import { DeletedMembers } from './DeletedMembers'
import { EncounterHead } from './EncounterHead'
import { EncounterNotes } from './EncounterNotes'
import type { OpenEntry } from './entries'
import { heldInWords } from './held'
import { usePlan } from './usePlan'

export function PreparedPage({ entry }: { entry: OpenEntry<'Prepared'> }): ReactElement | undefined {
  const planning = usePlan(entry.encounter)
  const { plan, opening, problem, change } = planning
  const [system, board, staging] = [useSystem(), useBoard(), useStaging()]
  const encounters = useView((view) => view.encounters)
  const [dialog, setDialog] = useState<'add' | 'rules' | null>(null)
  const held = heldElsewhere(encounters, entry.id, plan, opening)
  const heldIds = held.map(({ id }) => id)
  const hasCast = opening.vehicles.length > 0
  const ready = hasCast && held.length === 0
  const add = (): void => setDialog('add')
  const close = (): void => setDialog(null)

  async function start(): Promise<void> {
    await commitDrafts()
    if (problem === null || (await change((mended) => mended))) go('table', { id: entry.id })
  }
  useKeys({ a: add, Enter: ready && start })
  if (!board || !staging) return undefined

  return (
    <>
      <EncounterHead
        entry={entry}
        more={[{ label: 'House rules for this chase…', onSelect: () => setDialog('rules') }]}
      >
        <Button variant="primary" shortcut="Enter" disabled={!ready} onClick={start}>
          Start the chase
        </Button>
        <SimulateButton encounterId={entry.id} chase={hasCast && !problem ? opening : null} />
      </EncounterHead>
      {problem && <Notice caution>{problem}</Notice>}
      <DeletedMembers planning={planning} />
      {held.length > 0 && (
        <Notice
          caution
          actions={
            <Button onClick={() => change((now, cast) => withCopies(now, cast, heldIds, true))}>Use copies</Button>
          }
        >
          {heldInWords(held)}. End that chase first, or use copies, whose damage is not written back.
        </Notice>
      )}
      {plan.rulings && (
        <Notice
          caution
          actions={
            <>
              <Button onClick={() => setDialog('rules')}>Show them</Button>
              <Button onClick={() => change((now) => ({ ...now, rulings: null }))}>Use the campaign’s</Button>
            </>
          }
        >
          This chase has house rules of its own.
        </Notice>
      )}
      {hasCast && (
        <div className="encounter-scene encounter-scene-live">
          <board.Scene chase={opening} />
        </div>
      )}
      <Section
        title="Cast"
        action={
          <Button variant="link" shortcut="a" onClick={add}>
            Add to the cast
          </Button>
        }
      >
        {hasCast || opening.people.length > 0 ? (
          <Cast planning={planning} staging={staging} />
        ) : (
          <Empty title="Who is in this chase?" actions={<Button onClick={add}>Choose the quarry</Button>}>
            Take vehicles or a whole crew from the garage, or as many as you like from the library.
          </Empty>
        )}
      </Section>
      {staging.Setting && (
        <staging.Setting
          chase={opening}
          onChange={(values) => change((now) => ({ ...now, setting: { ...now.setting, ...values } }))}
        />
      )}
      <EncounterNotes entry={entry} />
      {dialog === 'add' && (
        <AddToCast
          title="Add to the cast"
          verb="Add"
          encounterId={entry.id}
          chase={opening}
          onAdd={(arrivals) => change((now) => withArrivals(now, arrivals))}
          onClose={close}
        />
      )}
      {dialog === 'rules' && (
        <RulesDialog
          system={system}
          rulings={opening.rulings}
          rule=""
          scope="A change here is for this chase only, which then no longer follows the campaign’s house rules."
          onChange={(changed) => change((now, { rulings }) => ({ ...now, rulings: { ...rulings, ...changed } }))}
          onClose={close}
        />
      )}
    </>
  )
}
