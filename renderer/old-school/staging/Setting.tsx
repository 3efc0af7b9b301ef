import { type ReactElement, useState } from 'react'
import { TERRAIN_MODIFIERS } from '../../../app/old-school/rules/attack'
import { type Chase, type Obstacle, TERRAINS } from '../../../app/old-school/schema'
import { signed } from '../../../app/text/words'
import { Button } from '../../components/Button'
import { NumberField } from '../../components/NumberField'
import { Section } from '../../components/Section'
import { optionsOf, Select } from '../../components/Select'
import type { SettingProps } from '../../encounters/staging'
import { HazardPicker } from './HazardPicker'
import { ObstacleTable } from './ObstacleTable'
import { ScatterDialog } from './ScatterDialog'

const NEXT_OBSTACLE_FEET = 500

export function Setting({ chase, onChange }: SettingProps<Chase>): ReactElement {
  const [dialog, setDialog] = useState<'add' | 'scatter' | null>(null)
  const close = (): void => setDialog(null)
  const { obstacles, vehicles } = chase
  const [newestId, setNewestId] = useState<string>()
  function add(hazards: Omit<Obstacle, 'id'>[]): unknown {
    const added = hazards.map((hazard) => ({ ...hazard, id: crypto.randomUUID() }))
    setNewestId(added.at(-1)?.id)
    return onChange({ obstacles: [...obstacles, ...added] })
  }
  const positions = [...vehicles, ...obstacles].map(({ position }) => position)
  const front = positions.reduce((last, position) => Math.max(last, position), 0)
  return (
    <>
      <Section title="Road">
        <div className="fields">
          <NumberField
            label="Road conditions"
            hint="Added to every Drive check"
            width={190}
            min={-100}
            max={100}
            value={chase.road}
            onCommit={(road) => onChange({ road })}
          />
          <Select
            label="Terrain"
            hint={`Attacks on the move: ${signed(TERRAIN_MODIFIERS[chase.terrain])}`}
            width={190}
            options={optionsOf(TERRAINS)}
            value={chase.terrain}
            onChange={(terrain) => onChange({ terrain })}
          />
        </div>
      </Section>
      <Section
        title="Obstacles"
        action={
          <>
            {obstacles.length > 1 && (
              <Button variant="link" onClick={() => onChange({ obstacles: [] })}>
                Clear the road
              </Button>
            )}
            <Button variant="link" onClick={() => setDialog('scatter')}>
              Scatter some
            </Button>
            <Button variant="link" onClick={() => setDialog('add')}>
              Add an obstacle
            </Button>
          </>
        }
      >
        {obstacles.length === 0 ? (
          <p className="muted">The road is clear. Add obstacles here, or call them on the spot during the chase.</p>
        ) : (
          <ObstacleTable
            obstacles={obstacles}
            newestId={newestId}
            onChange={(changed) => onChange({ obstacles: changed })}
          />
        )}
      </Section>
      {dialog === 'add' && (
        <HazardPicker onClose={close} onPick={(hazard) => add([{ ...hazard, position: front + NEXT_OBSTACLE_FEET }])} />
      )}
      {dialog === 'scatter' && <ScatterDialog front={front} onClose={close} onScatter={add} />}
    </>
  )
}
