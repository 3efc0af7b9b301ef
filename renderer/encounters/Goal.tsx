import type { ReactElement } from 'react'
import { withEnding } from '../../app/campaign/planning/scenario'
import { type Ending, GOAL_KINDS, type GoalKind, goalKindOf, MOST_ROUNDS } from '../../app/encounter/ending'
import { FEET, OptionalNumberField, optionsNamed, Section, Segmented, Select, TextField } from '../components'
import type { Staging } from './staging'
import type { Planning } from './usePlan'

const LABELS: Record<GoalKind, string> = { finish: 'Finish', gap: 'Open a gap', rounds: 'Last out', race: 'Race' }
const EVERY_QUARRY = ''

/** What ends the chase. */
export function Goal({ planning, staging }: { planning: Planning; staging: Staging }): ReactElement {
  const { cast, change } = planning
  const { ending } = cast
  const goal = goalKindOf(ending)
  const set = (values: Partial<Ending>, typing?: string): unknown =>
    change((now) => withEnding(now, values), undefined, typing)
  const limit = (key: 'finish' | 'gap' | 'rounds'): { value: number | undefined; onCommit(to?: number): unknown } => ({
    value: ending[key] ?? undefined,
    onCommit: (to) => set({ [key]: to ?? null, ...(key === 'finish' && to === undefined && { race: false }) }),
  })
  const { endingFor } = staging
  const quarries = cast.vehicles.filter(({ side }) => side === 'quarry')
  return (
    <Section title="Goal">
      {endingFor ? (
        <Segmented<GoalKind | ''>
          label="Goal"
          options={GOAL_KINDS.map((value) => ({ value, label: LABELS[value] }))}
          value={goal ?? ''}
          onChange={(chosen) => chosen && set(endingFor(cast, chosen))}
        />
      ) : (
        <p className="small muted">
          The chase ends when the quarry escapes, is stopped or crashes, or at a last round.
        </p>
      )}
      {ending.finish !== null && (
        <div className="fields">
          <TextField
            label="The finish is"
            placeholder="the ferry"
            width="grow"
            value={ending.finishName ?? ''}
            onCommit={(name, typing) => set({ finishName: name.trim() || null }, typing)}
          />
          <OptionalNumberField label="At" {...FEET} {...limit('finish')} />
        </div>
      )}
      <div className="fields">
        {endingFor && !ending.race && goal !== 'rounds' && (
          <OptionalNumberField
            label={goal === 'finish' ? 'Or a lead of' : 'A lead of'}
            placeholder="None"
            {...FEET}
            min={1}
            {...limit('gap')}
          />
        )}
        <OptionalNumberField label="Last round" placeholder="None" min={1} max={MOST_ROUNDS} {...limit('rounds')} />
        {quarries.length > 1 && !ending.race && (
          <Select
            label="Decided by"
            width="grow"
            options={[...optionsNamed(quarries), { value: EVERY_QUARRY, label: 'Any quarry' }]}
            value={ending.prize ?? EVERY_QUARRY}
            onChange={(prize) => set({ prize: prize || null })}
          />
        )}
      </div>
    </Section>
  )
}
