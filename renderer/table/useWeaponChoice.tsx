import { type ReactElement, useState } from 'react'
import type { Holster, Weapon } from '../../app/encounter/cast'
import { type Armament, shotsLeft } from '../../app/encounter/weapons'
import { Chooser } from './Chooser'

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
