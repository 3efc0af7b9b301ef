import { type ReactElement, useState } from 'react'
import { findById, occupantsOf, rideOf } from '../../../app/encounter/chase'
import type { Step } from '../../../app/encounter/step'
import { armamentsOf, shotsLeft } from '../../../app/encounter/weapons'
import { type CommandTo, commandSchemas } from '../../../app/old-school/commands'
import { attackQuestion } from '../../../app/old-school/rules/attack'
import { soundTires } from '../../../app/old-school/rules/tires'
import { RATINGS } from '../../../app/old-school/rulings'
import { type Car, type Chase, type Person, type Weapon, weaponSchema } from '../../../app/old-school/schema'
import { faultsOf } from '../../../app/parse'
import { Checkbox } from '../../components/Checkbox'
import { type Option, optionsOf, Select } from '../../components/Select'
import { TextField } from '../../components/TextField'
import { useKeys } from '../../components/useKeys'
import { ActionCard } from '../../table/ActionCard'
import { Chooser, ModifierField } from '../../table/Chooser'
import { useTable } from '../../table/context'
import { targetOptions } from './targets'

type Attack = CommandTo<'attack'>

const ANY_WEAPON = weaponSchema.parse({ damage: '1d6' })
const [BODY, TIRE] = ['', ' tire']

/** People tend to do what they did last round. */
function lastAttack(steps: readonly Step[], attacker: string): Attack | undefined {
  const step = steps.findLast(({ command }) => command.do === 'attack' && Reflect.get(command, 'attacker') === attacker)
  return commandSchemas.attack.safeParse(step?.command).data
}

function aimOptions(chase: Chase, car: Car): Option<string>[] {
  const living = occupantsOf(chase, car).filter(({ condition }) => condition !== 'dead')
  return [
    { value: BODY, label: 'Vehicle' },
    ...(soundTires(car) > 0 ? [{ value: TIRE, label: 'A tire' }] : []),
    ...living.map(({ id, name }) => ({ value: id, label: id === car.driver ? `${name} (driver)` : name })),
  ]
}

function weaponLabel(weapon: Weapon): string {
  return `${weapon.name}, ${weapon.damage}${weapon.shots === null ? '' : `, ${shotsLeft(weapon)} left`}`
}

export function AttackCard({ chase, attacker }: { chase: Chase; attacker: Person }): ReactElement {
  const { history } = useTable()
  const [last] = useState(() => lastAttack(history(), attacker.id))
  const arms = armamentsOf(chase, attacker)
  const lastArm = arms.findIndex(({ from }) => from.owner === last?.from?.owner && from.slot === last.from.slot)
  const lastRide = last && rideOf(chase, last.target)
  const [slot, setSlot] = useState(last && !last.from ? arms.length : Math.max(0, lastArm))
  const [other, setOther] = useState(last && !last.from ? last.weapon : ANY_WEAPON)
  const [chosen, setTarget] = useState(lastRide?.id ?? last?.target)
  const [aimed, setAim] = useState(lastRide ? last.target : last?.aim ? TIRE : BODY)
  const [crossing, setCrossing] = useState(false)
  const [modifier, setModifier] = useState(0)
  useKeys({ x: () => setCrossing(!crossing) })

  const targets = targetOptions(chase, attacker)
  const target = (targets.find(({ value }) => value === chosen) ?? targets[0])?.value
  if (target === undefined) return <ActionCard command={null} verb="Attack" note="There is nobody here to attack." />
  const car = findById(chase.vehicles, target)
  const aims = car ? aimOptions(chase, car) : []
  const aim = aims.some(({ value }) => value === aimed) ? aimed : BODY
  const command: Attack = {
    do: 'attack',
    attacker: attacker.id,
    ...(arms[slot] ?? { weapon: other }),
    target: aim === BODY || aim === TIRE ? target : aim,
    ...(aim === TIRE && { aim: 'tire' }),
    ...(car && crossing && { crossing }),
    ...(modifier !== 0 && { modifier }),
  }
  const { needs, stakes } = attackQuestion(chase, command)
  const weapons = [
    ...arms.map(({ weapon }, value) => ({ value, label: weaponLabel(weapon) })),
    { value: arms.length, label: 'Another weapon…' },
  ]
  return (
    <ActionCard
      command={command}
      verb="Attack"
      shortcut="a"
      note={
        <span className="row">
          <span>
            Needs <b>{needs}</b>. {stakes}
          </span>
          {car && <Checkbox label="It crosses the line of fire (X)" checked={crossing} onChange={setCrossing} />}
        </span>
      }
    >
      <Chooser label="Weapon" shortcut="q" value={slot} options={weapons} onChange={setSlot} />
      <Chooser label="Target" shortcut="t" value={target} options={targets} onChange={setTarget} />
      {car && <Chooser label="Aim" shortcut="i" width={104} value={aim} options={aims} onChange={setAim} />}
      <ModifierField value={modifier} onChange={setModifier} />
      {slot === arms.length && <OtherWeapon weapon={other} onChange={setOther} />}
    </ActionCard>
  )
}

function OtherWeapon({ weapon, onChange }: { weapon: Weapon; onChange: (weapon: Weapon) => void }): ReactElement {
  const setDamage = (damage: string): void => onChange({ ...weapon, damage })
  const validate = (damage: string): string | undefined => {
    const fault = faultsOf(weaponSchema, { damage }).get('damage')
    return fault && `Damage ${fault}`
  }
  return (
    <>
      <TextField
        label="Damage"
        width={120}
        value={weapon.damage}
        validate={validate}
        onDraft={setDamage}
        onCommit={setDamage}
      />
      <Select
        label="Rating"
        width={112}
        value={weapon.rating}
        options={optionsOf(RATINGS)}
        onChange={(rating) => onChange({ ...weapon, rating })}
      />
      <Checkbox
        label="Armor-piercing"
        checked={weapon.armorPiercing}
        onChange={(armorPiercing) => onChange({ ...weapon, armorPiercing })}
      />
      <Checkbox label="Blunt" checked={weapon.blunt} onChange={(blunt) => onChange({ ...weapon, blunt })} />
    </>
  )
}
