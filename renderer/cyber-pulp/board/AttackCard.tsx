import { type ReactElement, useState } from 'react'
import { aboutToMiss, inTheOpen, usualTarget } from '../../../app/cyber-pulp/advice'
import { type Attack, commandSchemas } from '../../../app/cyber-pulp/commands'
import { BLAST_FEET } from '../../../app/cyber-pulp/rules/cannon'
import { type Character, type Chase, WEAPON_CLASSES, weaponSchema } from '../../../app/cyber-pulp/schema'
import { findById, rideOf } from '../../../app/encounter/chase'
import { armamentsOf } from '../../../app/encounter/weapons'
import { asTyped, Checkbox, optionsOf, Select, TextField } from '../../components'
import { ActionCard } from '../../table/ActionCard'
import { BODY, useLastAttack, useTargetChoice, useWeaponChoice } from '../../table/attack-choices'
import { Chooser, DamageField, ModifierField } from '../../table/card-fields'
import { RuledCard } from './RuledCard'
import { aimOptions, SPOT, targetOptions } from './targets'

const ANY_WEAPON = weaponSchema.parse({ damage: '1d6' })

export function AttackCard(props: { chase: Chase; attacker: Character; usual?: Attack }): ReactElement {
  const { chase, attacker, usual } = props
  const previous = useLastAttack(commandSchemas.attack, attacker.id)
  const last = usual ?? previous
  const { armament, chooser, other, setOther } = useWeaponChoice(armamentsOf(chase, attacker), last, ANY_WEAPON)
  const lastRide = last && rideOf(chase, last.target)
  const choice = useTargetChoice({
    targets: targetOptions(chase, attacker),
    aimsAt: (picked) => aimOptions(chase, picked),
    part: SPOT,
    usual: {
      target: usualTarget(chase, attacker, armament.weapon, lastRide?.id ?? last?.target),
      aim: lastRide ? last.target : BODY,
    },
  })
  const [note, setNote] = useState('')
  const [named, setNamed] = useState<string[]>([])
  const [modifier, setModifier] = useState(0)

  if (!choice) return <ActionCard command={null} verb="Attack" note="There is nobody here to attack." />
  const { target, isAtPart, targetField, aimField } = choice
  const exposed = armament.weapon.class === 'cannon' ? inTheOpen(chase, target) : []
  const blast = named.filter((id) => findById(exposed, id))
  const command: Attack = {
    do: 'attack',
    attacker: attacker.id,
    ...armament,
    target,
    ...(isAtPart && { aim: 'spot', effect: 'ask', ...(note && { note }) }),
    ...(blast.length > 0 && { blast }),
    ...(modifier !== 0 && { modifier }),
  }
  const [early] = armament.weapon.class === 'melee' ? [] : aboutToMiss(chase)
  const reminder = early
    ? ` ${early.name} can ${early.side === 'quarry' ? 'evade' : 'block'} only before the first shot.`
    : ''
  return (
    <RuledCard chase={chase} command={command} verb="Attack" shortcut="a" note={reminder}>
      {chooser}
      <Chooser shortcut="t" {...targetField} />
      {aimField && <Chooser shortcut="i" width={104} {...aimField} />}
      <ModifierField value={modifier} onChange={setModifier} />
      {isAtPart && (
        <TextField label="Which spot" placeholder="The searchlight" width="grow" {...asTyped(note, setNote)} />
      )}
      {other && other.class !== 'cannon' && <DamageField weapon={other} onChange={setOther} />}
      {other && (
        <Select
          label="Class"
          width={128}
          value={other.class}
          options={optionsOf(WEAPON_CLASSES)}
          onChange={(weaponClass) => setOther(weaponSchema.parse({ ...other, class: weaponClass }))}
        />
      )}
      {exposed.length > 0 && (
        <div className="row card-blast">
          <span className="small muted">Within the {BLAST_FEET} ft blast:</span>
          {exposed.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              checked={blast.includes(id)}
              onChange={(caught) => setNamed(caught ? [...blast, id] : blast.filter((one) => one !== id))}
            />
          ))}
        </div>
      )}
    </RuledCard>
  )
}
