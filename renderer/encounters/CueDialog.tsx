import type { ReactElement } from 'react'
import { scenarioOf, withSetting } from '../../app/campaign/planning/scenario'
import { withPut } from '../../app/campaign/records'
import { type Chase, findById } from '../../app/encounter/chase'
import { MOST_ROUNDS } from '../../app/encounter/ending'
import { type Cue, cueSchema } from '../../app/encounter/scenario'
import { playersVehicle } from '../../app/encounter/sides'
import { groupedBy } from '../../app/text/groups'
import { useSystem } from '../campaign/store'
import {
  asTyped,
  Button,
  Checkbox,
  Dialog,
  FEET,
  NotesField,
  NumberField,
  optionsNamed,
  Segmented,
  Select,
  useValues,
} from '../components'
import { useComplicationTables } from './complication-tables'
import type { Planning } from './usePlan'

interface CueDialogProps {
  /** Null makes a new one. */
  cueId: string | null
  planning: Planning
  onClose(): void
}

/** Something to tick: a vehicle, an obstacle, or a whole gang. */
interface Group {
  name: string
  ids: string[]
}

function groupsOf({ gangs }: Chase, things: readonly { id: string; name: string; gang?: string | null }[]): Group[] {
  return [...groupedBy(things, ({ id, gang }) => gang ?? id)].map(([key, members]) => ({
    name: (findById(gangs, key) ?? members[0])?.name ?? '',
    ids: members.map(({ id }) => id),
  }))
}

export function CueDialog({ cueId, planning: { cast, change }, onClose }: CueDialogProps): ReactElement {
  const stored = findById(cast.cues, cueId)
  const {
    values: cue,
    change: set,
    field,
  } = useValues(() => stored ?? cueSchema.parse({ id: crypto.randomUUID(), when: { round: 3 } }))

  const tables = useComplicationTables()
  const { when } = cue
  const { distances } = useSystem().scenario
  const players = playersVehicle(cast)
  const taken = new Set(cast.cues.flatMap((other) => (other.id === cue.id ? [] : other.arrive)))
  const mayArrive = cast.vehicles.filter(
    ({ id }) => id !== players?.id && id !== cast.ending.prize && !taken.has(id) && !('out' in when && when.out === id),
  )
  const secrets = [...cast.vehicles, ...(distances?.propsOf(cast) ?? [])].filter(({ secret }) => secret)
  const mayGoOut = cast.vehicles.filter(({ id }) => !cue.arrive.includes(id))
  const triggers = { round: { round: 3 }, place: { place: 1_000 }, out: { out: mayGoOut.at(-1)?.id ?? '' } }
  const drawn = JSON.stringify(cue.complication)
  const table = tables.findIndex(({ draw }) => JSON.stringify(draw) === drawn)

  async function store(make: (cues: Cue[]) => Cue[], done?: string): Promise<void> {
    if (await change((plan) => withSetting(plan, { cues: make(scenarioOf(plan).cues) }), done)) onClose()
  }
  const remove = (): unknown => store((cues) => cues.filter(({ id }) => id !== cue.id), 'Deleted the cue')

  function ticks(label: string, key: 'arrive' | 'reveal', groups: Group[]): ReactElement | undefined {
    if (groups.length === 0) return undefined
    return (
      <fieldset className="cue-ticks">
        <legend className="field-label">{label}</legend>
        {groups.map(({ name, ids }) => (
          <Checkbox
            key={ids[0]}
            label={name}
            checked={ids.every((id) => cue[key].includes(id))}
            onChange={(ticked) =>
              set({ [key]: [...cue[key].filter((id) => !ids.includes(id)), ...(ticked ? ids : [])] })
            }
          />
        ))}
      </fieldset>
    )
  }

  return (
    <Dialog
      title={stored ? 'Cue' : 'New cue'}
      onClose={onClose}
      onSubmit={() => store((cues) => withPut(cues, [cue]))}
      verb={stored ? 'Save' : 'Add'}
      actions={stored && <Button onClick={remove}>Delete</Button>}
    >
      <div className="row">
        <Segmented<keyof typeof triggers>
          label="When"
          options={[
            { value: 'round', label: 'In round' },
            ...(distances ? [{ value: 'place', label: 'At a place' } as const] : []),
            { value: 'out', label: 'When one is out', disabled: mayGoOut.length === 0 },
          ]}
          value={'round' in when ? 'round' : 'place' in when ? 'place' : 'out'}
          onChange={(kind) => set({ when: triggers[kind] })}
        />
        {'round' in when ? (
          <NumberField
            key="round"
            label="Round"
            hideLabel
            autoFocus
            min={1}
            max={MOST_ROUNDS}
            {...asTyped(when.round, (round) => set({ when: { round } }))}
          />
        ) : 'place' in when ? (
          <NumberField
            key="place"
            label="Place"
            hideLabel
            {...FEET}
            {...asTyped(when.place, (place) => set({ when: { place } }))}
          />
        ) : (
          <Select
            label="Vehicle"
            hideLabel
            width="grow"
            options={optionsNamed(mayGoOut)}
            value={when.out}
            onChange={(out) => set({ when: { out } })}
          />
        )}
      </div>
      <NotesField label="Read aloud" {...field('text')} />
      {ticks('Who arrives. Until then they are not in the chase.', 'arrive', groupsOf(cast, mayArrive))}
      {distances && cue.arrive.length > 0 && (
        <NumberField
          label="Behind the players"
          hint="A minus puts them ahead."
          width={180}
          {...FEET}
          {...asTyped(-cue.gap || 0, (behind) => set({ gap: -behind || 0 }))}
        />
      )}
      {ticks('What is revealed', 'reveal', groupsOf(cast, secrets))}
      <Select
        label="A complication"
        width={240}
        options={[
          { value: -1, label: 'None' },
          ...tables.map(({ name }, value) => ({ value, label: `From the ${name} table` })),
          ...(cue.complication && table < 0 ? [{ value: -2, label: 'As written for this cue' }] : []),
        ]}
        value={cue.complication && table < 0 ? -2 : table}
        onChange={(chosen) => set({ complication: tables[chosen]?.draw ?? null })}
      />
    </Dialog>
  )
}
