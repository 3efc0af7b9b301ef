import type { ReactElement } from 'react'
import { describeHazard, type Hazard, obstacleTable, plainHazard, SURROUNDINGS } from '../../../app/old-school/scatter'
import { Picker } from '../../components/Picker'

const HAZARDS = SURROUNDINGS.flatMap((surroundings) =>
  obstacleTable(surroundings).map(({ hazard }) => ({
    id: `${surroundings} ${hazard.name}`,
    name: hazard.name,
    detail: `${surroundings} · ${describeHazard(hazard)}`,
    hazard,
  })),
)

export function HazardPicker({ onPick, onClose }: { onPick(hazard: Hazard): void; onClose(): void }): ReactElement {
  return (
    <Picker
      title="Add an obstacle"
      items={HAZARDS}
      detail={({ detail }) => detail}
      onPick={({ hazard }) => onPick(hazard)}
      onCreate={(name) => onPick(plainHazard({ name }))}
      onClose={onClose}
    />
  )
}
