import type { ReactElement } from 'react'
import type { Command } from '../../../app/old-school/commands'
import { obstacleTable, SURROUNDINGS } from '../../../app/old-school/obstacle-tables'
import { obstacleNote } from '../../../app/old-school/route/course'
import type { Car, Obstacle } from '../../../app/old-school/schema'
import { dotted } from '../../../app/text/words'
import { ActionCard } from '../../table/ActionCard'
import { Chooser } from '../../table/Chooser'
import { ModifierField } from '../../table/ModifierField'

/** What a check is for: an obstacle called on the spot, or none. */
export interface Hazard {
  obstacle: Obstacle | null
  modifier: number
}

export const PLAIN_CHECK: Hazard = { obstacle: null, modifier: 0 }

const OBSTACLES = new Map<string, Obstacle>(
  SURROUNDINGS.flatMap(obstacleTable).map(({ obstacle }) => [obstacle.name, obstacle]),
)

const OPTIONS = [
  { value: '', label: 'Nothing: keep control' },
  ...[...OBSTACLES.values()].map((obstacle) => ({
    value: obstacle.name,
    label: dotted(obstacle.name, obstacleNote(obstacle)),
  })),
]

interface CheckCardProps {
  car: Car
  hazard: Hazard
  onChange: (hazard: Hazard) => void
}

export function CheckCard({ car, hazard, onChange }: CheckCardProps): ReactElement {
  const { obstacle, modifier } = hazard
  const command: Command = obstacle
    ? { do: 'avoid', vehicle: car.id, obstacle: { ...obstacle, modifier, position: car.position } }
    : { do: 'driveCheck', vehicle: car.id, modifier }
  function choose(name: string): void {
    const chosen = OBSTACLES.get(name)
    onChange(chosen ? { obstacle: chosen, modifier: chosen.modifier } : PLAIN_CHECK)
  }
  return (
    <ActionCard command={command} verb="Make the check" shortcut="c">
      <Chooser
        label="Suddenly in the way"
        shortcut="t"
        value={obstacle?.name ?? ''}
        options={OPTIONS}
        onChange={choose}
      />
      <ModifierField value={modifier} onChange={(value) => onChange({ obstacle, modifier: value })} />
    </ActionCard>
  )
}
