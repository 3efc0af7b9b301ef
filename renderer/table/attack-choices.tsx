import { type ReactElement, useState } from 'react'
import type * as z from 'zod'
import type { Holster, Weapon } from '../../app/encounter/cast'
import { type Armament, shotsLeft } from '../../app/encounter/weapons'
import type { ChoiceProps, Option } from '../components'
import { Chooser } from './card-fields'
import { useAim, useTable } from './context'

interface Wielded<W> {
  weapon: W
  from?: Holster
}

interface WeaponChoice<W> {
  /** The attack's own fields. */
  armament: Wielded<W>
  chooser: ReactElement
  /** The weapon that is made up on the spot, while that is the choice. */
  other: W | undefined
  setOther(weapon: W): void
}

function weaponLabel(weapon: Weapon): string {
  return `${weapon.name}, ${weapon.damage}${weapon.shots === null ? '' : `, ${shotsLeft(weapon)} left`}`
}

/** One of `arms`, or another weapon that starts as `blank`. */
export function useWeaponChoice<W extends Weapon>(
  arms: readonly Armament<W>[],
  last: Wielded<W> | undefined,
  blank: W,
): WeaponChoice<W> {
  const lastArm = arms.findIndex(({ from }) => from.owner === last?.from?.owner && from.slot === last.from.slot)
  const [slot, setSlot] = useState(last && !last.from ? arms.length : Math.max(0, lastArm))
  const [other, setOther] = useState(last && !last.from ? last.weapon : blank)
  const options = [
    ...arms.map(({ weapon }, value) => ({ value, label: weaponLabel(weapon) })),
    { value: arms.length, label: 'Another weapon…' },
  ]
  return {
    armament: arms[slot] ?? { weapon: other },
    chooser: <Chooser label="Weapon" shortcut="q" value={slot} options={options} onChange={setSlot} />,
    other: arms[slot] ? undefined : other,
    setOther,
  }
}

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

/** People tend to do what they did last round. */
export function useLastAttack<A>(schema: z.ZodType<A>, attacker: string): A | undefined {
  const { history } = useTable()
  const [last] = useState(() => {
    const step = history().findLast(
      ({ command }) => command.do === 'attack' && Reflect.get(command, 'attacker') === attacker,
    )
    return schema.safeParse(step?.command).data
  })
  return last
}
