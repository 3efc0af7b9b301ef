import { Dices } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { seededThrower } from '../../../app/dice/seeded'
import { LIMITS } from '../../../app/input/limits'
import { describeHazard, type Scattering, SURROUNDINGS, scatter } from '../../../app/old-school/scatter'
import type { Obstacle } from '../../../app/old-school/schema'
import { count, feet } from '../../../app/text/words'
import { Button } from '../../components/Button'
import { Checkbox } from '../../components/Checkbox'
import { Dialog } from '../../components/Dialog'
import { NumberField } from '../../components/NumberField'
import { optionsOf, Select } from '../../components/Select'
import { asTyped, type Committing } from '../../components/useDraft'
import { freshSeed, MOST_SEED } from '../../encounters/seed'

const MOST_AT_ONCE = 50
const MILE_FEET = 5280

interface ScatterDialogProps {
  /** Where the clear road begins, in feet. */
  front: number
  onScatter(obstacles: Omit<Obstacle, 'id'>[]): unknown
  onClose(): void
}

export function ScatterDialog({ front, onScatter, onClose }: ScatterDialogProps): ReactElement {
  const [choice, setChoice] = useState<Scattering & { seed: number; secret: boolean }>(() => ({
    surroundings: 'street',
    count: 5,
    from: front,
    to: front + MILE_FEET,
    seed: freshSeed(),
    secret: false,
  }))
  const set = (values: Partial<typeof choice>): void => setChoice((now) => ({ ...now, ...values }))
  const number = (key: 'count' | 'from' | 'to' | 'seed'): Committing<number> =>
    asTyped(choice[key], (value) => set({ [key]: value }))
  const obstacles = scatter(choice, seededThrower(choice.seed)).map((one) => ({ ...one, secret: choice.secret }))
  const stretch = { unit: 'ft', min: -LIMITS.feet, max: LIMITS.feet }
  return (
    <Dialog
      title="Scatter obstacles"
      onClose={onClose}
      onSubmit={() => {
        onScatter(obstacles)
        onClose()
      }}
      actions={
        <>
          <Button icon={Dices} onClick={() => set({ seed: freshSeed() })}>
            Roll again
          </Button>
          <Button type="submit" variant="primary" data-autofocus>
            Add {count(obstacles.length, 'obstacle')}
          </Button>
        </>
      }
    >
      <div className="fields">
        <Select
          label="Table"
          width={124}
          options={optionsOf(SURROUNDINGS)}
          value={choice.surroundings}
          onChange={(surroundings) => set({ surroundings })}
        />
        <NumberField {...number('count')} label="How many" min={1} max={MOST_AT_ONCE} />
        <NumberField {...number('from')} label="From" {...stretch} />
        <NumberField {...number('to')} label="To" {...stretch} />
      </div>
      <table className="table" aria-label="What was rolled">
        <tbody>
          {obstacles.map((obstacle, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: they have no ids until they are added.
            <tr key={index}>
              <td className="number">{feet(obstacle.position)}</td>
              <th scope="row">{obstacle.name}</th>
              <td className="muted">{describeHazard(obstacle)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Checkbox
        label="Keep them secret from the players"
        checked={choice.secret}
        onChange={(secret) => set({ secret })}
      />
      <NumberField
        {...number('seed')}
        label="Seed"
        hint="The same seed gives the same road. The tables are Motorpool’s own."
        width="grow"
        min={0}
        max={MOST_SEED}
      />
    </Dialog>
  )
}
