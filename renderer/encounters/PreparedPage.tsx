import { type ReactElement, useState } from 'react'
import { heldElsewhere } from '../../app/campaign/planning/arrivals'
import { type Arrivals, withArrivals, withCopies, withoutMember } from '../../app/campaign/planning/casting'
import { deletedFrom } from '../../app/campaign/planning/plan'
import { withEnding, withSetting } from '../../app/campaign/planning/scenario'
import type { Chase } from '../../app/encounter/chase'
import { goalKindOf } from '../../app/encounter/ending'
import { ForecastPanel } from '../analysis/ForecastPanel'
import { edit } from '../campaign/edit'
import { useCampaign, useSystem, useView } from '../campaign/store'
import { useBoard, useStaging } from '../campaign/system-parts'
import { Button, commitDrafts, Empty, LinkButton, Notice, Section, useKeys } from '../components'
import { go } from '../frame/route'
import { kindOf } from '../records/kinds'
import { RulesDialog } from '../rules/RulesDialog'
import { AddToCast } from './AddToCast'
import { Cast } from './Cast'
import { ComplicationsDialog } from './ComplicationsDialog'
import { CueDialog } from './CueDialog'
import { Cues } from './Cues'
import { EncounterHead, EncounterNotes } from './EncounterHead'
import type { OpenEntry } from './entries'
import { Goal } from './Goal'
import { heldInWords } from './held'
import { type Planning, usePlan } from './usePlan'

export function PreparedPage({ entry }: { entry: OpenEntry<'Prepared'> }): ReactElement | undefined {
  const planning = usePlan(entry.encounter)
  const { plan, opening, cast, problem, change } = planning
  const [system, board, staging] = [useSystem(), useBoard(), useStaging()]
  const encounters = useView((view) => view.encounters)
  const [dialog, setDialog] = useState<'add' | 'gang' | 'rules' | 'complications' | { cueId: string | null } | null>(
    null,
  )
  const held = heldElsewhere(encounters, entry.id, plan, cast)
  const heldIds = held.map(({ id }) => id)
  const hasCast = opening.vehicles.length > 0
  const ready = hasCast && held.length === 0
  const add = (): void => setDialog('add')
  const addGang = (): void => setDialog('gang')
  const openCue = (cueId: string | null): void => setDialog({ cueId })
  const close = (): void => setDialog(null)

  /** A chase gets its goal with its first vehicle, so that it always has an end. */
  function enlist(arrivals: Arrivals): Promise<boolean> {
    return change((now, before) => {
      const isFirst = before.vehicles.length === 0 && goalKindOf(before.ending) === undefined
      return withEnding(withArrivals(now, arrivals), (isFirst && staging?.endingFor?.(before, 'gap')) || {})
    })
  }

  function changeSetting({ ending, ...values }: Partial<Chase>, done?: string): unknown {
    // Where no prize has been chosen the opening has a default one, which must not be stored as a choice.
    const { prize: _, ...limits } = ending ?? {}
    return change((now) => withEnding(withSetting(now, values), limits), done)
  }

  async function start(): Promise<void> {
    await commitDrafts()
    if (problem === null || (await change((mended) => mended))) go('table', { id: entry.id })
  }
  useKeys({ a: add, g: addGang, c: () => openCue(null), Enter: ready && start })
  if (!board || !staging) return undefined

  return (
    <>
      <EncounterHead
        entry={entry}
        more={[
          { label: 'House rules for this chase…', onSelect: () => setDialog('rules') },
          { label: 'Complications…', onSelect: () => setDialog('complications') },
        ]}
      >
        <Button variant="primary" shortcut="Enter" disabled={!ready} onClick={start}>
          Start the chase
        </Button>
      </EncounterHead>
      {problem && <Notice caution>{problem}</Notice>}
      <DeletedMembers planning={planning} />
      {held.length > 0 && (
        <Notice
          caution
          actions={
            <Button onClick={() => change((now, everyone) => withCopies(now, everyone, heldIds, true))}>
              Use copies
            </Button>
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
      {(staging.Setting || hasCast) && (
        <div className="encounter-scene">
          {staging.Setting ? (
            <staging.Setting chase={opening} onChange={changeSetting} onCue={openCue} />
          ) : (
            <board.Scene chase={opening} />
          )}
        </div>
      )}
      <div className="preparation">
        <div className="preparation-columns">
          <Section
            title="Cast"
            action={
              <>
                <LinkButton shortcut="g" onClick={addGang}>
                  Add a gang
                </LinkButton>
                <LinkButton shortcut="a" onClick={add}>
                  Add to the cast
                </LinkButton>
              </>
            }
          >
            {cast.vehicles.length + cast.people.length > 0 ? (
              <Cast planning={planning} staging={staging} onCue={openCue} />
            ) : (
              <Empty title="Who is in this chase?" actions={<Button onClick={add}>Choose the quarry</Button>}>
                Take vehicles or a whole crew from the garage, or as many as you like from the library.
              </Empty>
            )}
          </Section>
          <div className="stack">
            <Goal planning={planning} staging={staging} />
            <Cues planning={planning} onCue={openCue} />
            <EncounterNotes entry={entry} />
          </div>
        </div>
        <ForecastPanel encounterId={entry.id} planning={planning} />
      </div>
      {(dialog === 'add' || dialog === 'gang') && (
        <AddToCast
          title={dialog === 'gang' ? 'Add a gang' : 'Add to the cast'}
          verb="Add"
          encounterId={entry.id}
          chase={cast}
          asGang={dialog === 'gang'}
          onAdd={enlist}
          onClose={close}
        />
      )}
      {typeof dialog === 'object' && dialog && <CueDialog cueId={dialog.cueId} planning={planning} onClose={close} />}
      {dialog === 'complications' && <ComplicationsDialog onClose={close} />}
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

/** Says who would be missed only on game night. */
function DeletedMembers({ planning: { plan, change } }: { planning: Planning }): ReactElement[] {
  const campaign = useCampaign((all) => all)
  return deletedFrom(campaign, plan).map((record) => {
    const { id, name } = record
    return (
      <Notice
        key={id}
        caution
        actions={
          <>
            <Button onClick={() => edit({ type: 'restore', list: kindOf(record).list, id })}>Bring back</Button>
            <Button onClick={() => change((now, cast) => withoutMember(now, cast, id))}>Do without</Button>
          </>
        }
      >
        {name} has been deleted, and is left out of this chase.
      </Notice>
    )
  })
}
