import { type ReactElement, useState } from 'react'
import type { Command } from '../../../app/old-school/commands'
import { obstacleTable, ROADSIDES } from '../../../app/old-school/obstacle-tables'
import { obstacleNote } from '../../../app/old-school/route/course'
import type { Car, Obstacle } from '../../../app/old-school/schema'
import { dotted } from '../../../app/text/words'
import { Chooser, ModifierField } from '../../table/card-fields'
import { RiskCard } from '../../table/RiskCard'

const OBSTACLES = new Map<string, Obstacle>(
  ROADSIDES.flatMap(obstacleTable).map(({ obstacle }) => [obstacle.name, obstacle]),
)

const OPTIONS = [
  { value: '', label: 'Nothing: keep control' },
  ...[...OBSTACLES.values()].map((obstacle) => ({
    value: obstacle.name,
    label: dotted(obstacle.name, obstacleNote(obstacle)),
  })),
]

/** A check that the game master calls: to keep control, or to avoid something that is suddenly in the way. */
export function CheckCard({ car }: { car: Car }): ReactElement {
  const [obstacle, setObstacle] = useState<Obstacle>()
  const [modifier, setModifier] = useState(0)
  const command: Command = obstacle
    ? { do: 'avoid', vehicle: car.id, obstacle: { ...obstacle, modifier, position: car.position } }
    : { do: 'driveCheck', vehicle: car.id, modifier }
  function choose(name: string): void {
    const chosen = OBSTACLES.get(name)
    setObstacle(chosen)
    setModifier(chosen?.modifier ?? 0)
  }
  return (
    <RiskCard command={command} verb="Make the check" shortcut="c">
      <Chooser
        label="Suddenly in the way"
        shortcut="t"
        value={obstacle?.name ?? ''}
        options={OPTIONS}
        onChange={choose}
      />
      <ModifierField value={modifier} onChange={setModifier} />
    </RiskCard>
  )
}
