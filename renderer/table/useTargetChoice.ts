import { useState } from 'react'
import type { ChoiceProps, Option } from '../components/Select'
import { useAim } from './context'

/** The aim at a vehicle as a whole. */
export const BODY = ''

interface Targets {
  /** Vehicles and people on foot, the likeliest first. */
  targets: readonly Option<string>[]
  /** What can be aimed at in a target: `BODY`, `part` and occupants' ids. Nothing for a person on foot. */
  aimsAt(target: string): readonly Option<string>[]
  /** The system's one aim at a part of a vehicle, such as a tire. */
  part: string
  /** Until another is chosen. */
  usual: { target: string | undefined; aim: string }
}

interface TargetChoice {
  /** The attack's own field: the occupant who is aimed at, or else what was picked. */
  target: string
  isAtPart: boolean
  /** For two `Chooser`s, to which the board gives its keys. A person on foot offers no aim. */
  targetField: ChoiceProps<string>
  aimField: ChoiceProps<string> | undefined
}

/** None while there is nobody to attack. A choice that is no longer on offer gives way to the first that is. */
export function useTargetChoice({ targets, aimsAt, part, usual }: Targets): TargetChoice | undefined {
  const [chosen, setTarget] = useState<string>()
  const [aimed, setAim] = useState(usual.aim)
  useAim(setTarget)
  const picked = (targets.find(({ value }) => value === (chosen ?? usual.target)) ?? targets[0])?.value
  if (picked === undefined) return undefined
  const aims = aimsAt(picked)
  const aim = aims.some(({ value }) => value === aimed) ? aimed : BODY
  return {
    target: aim === BODY || aim === part ? picked : aim,
    isAtPart: aim === part,
    targetField: { label: 'Target', value: picked, options: targets, onChange: setTarget },
    aimField: aims.length > 0 ? { label: 'Aim', value: aim, options: aims, onChange: setAim } : undefined,
  }
}
