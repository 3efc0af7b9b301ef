import { type ReactElement, useState } from 'react'
import { MOST_WEAPONS, type Person, type Subject, type Weapon } from '../../app/encounter/cast'
import { findById, isVehicle } from '../../app/encounter/chase'
import { shotsLeft } from '../../app/encounter/weapons'
import { parse } from '../../app/input/parse'
import { dotted, feet, figure, signed } from '../../app/text/words'
import { useForms, useSystem } from '../campaign/store'
import { DataTable, type Form, LinkButton, NameLink, Section } from '../components'
import { LibraryPicker } from './LibraryPicker'
import { WeaponDialog } from './WeaponDialog'

function reach(weapon: Weapon): string {
  const shots = weapon.shots !== null && `${figure(shotsLeft(weapon))}/${figure(weapon.shots)}\u00a0shots`
  return dotted(weapon.range !== null && feet(weapon.range), shots)
}

/** A person's own weapons, or a vehicle's mounts with `gunners` to man them. */
export function Weapons({ form, gunners }: { form: Form<Subject>; gunners?: Person[] }): ReactElement {
  const { record } = form
  const { weapons } = record
  const forms = useForms()
  const { schemas } = useSystem()
  const schema = schemas.weapon
  const suits = (weapon: Weapon): boolean =>
    (isVehicle(record) ? schemas.vehicle : schemas.person).safeParse({ ...record, weapons: [weapon] }).success
  const [open, setOpen] = useState<number | 'new'>()
  const close = (): void => setOpen(undefined)
  const edited = typeof open === 'number' ? weapons[open] : undefined

  function user(weapon: Weapon): string {
    if (!isVehicle(record)) return `${signed(forms.attackBonus(record, weapon))} to hit`
    const gunner = findById(gunners ?? [], weapon.gunner)
    return gunner ? `${gunner.name.split(' ')[0]}, ${signed(forms.attackBonus(gunner, weapon))}` : 'Anyone'
  }

  return (
    <Section
      title="Weapons"
      action={
        <LinkButton disabled={weapons.length >= MOST_WEAPONS} onClick={() => setOpen('new')}>
          Add a weapon
        </LinkButton>
      }
    >
      {weapons.length === 0 ? (
        <p className="small muted">
          {gunners ? 'Nothing is mounted. Those aboard can still use their own.' : 'Unarmed.'}
        </p>
      ) : (
        <DataTable>
          {weapons.map((weapon, slot) => {
            const [damage, kind] = forms.weaponLine(weapon)
            return (
              <tr key={weapon.id}>
                <th scope="row">
                  <NameLink onClick={() => setOpen(slot)}>{weapon.name}</NameLink>
                </th>
                <td>{damage}</td>
                <td className="muted spare-cell">{kind}</td>
                <td className="muted">{reach(weapon)}</td>
                <td className="number">
                  <span className="short-cell">{user(weapon)}</span>
                </td>
              </tr>
            )
          })}
        </DataTable>
      )}
      {open === 'new' && (
        <LibraryPicker
          title="Add a weapon"
          kind="weapon"
          blank={parse(schema, { damage: '1d6' })}
          stock={(library) => library.weapons.filter(suits)}
          own={(template) => (template.kind === 'weapon' && suits(template.record) ? [template.record] : [])}
          detail={(weapon) => forms.weaponLine(weapon).join(' · ')}
          onPick={(weapon) => {
            void form.change({ weapons: [...weapons, { ...weapon, id: crypto.randomUUID() }] })
            setOpen(weapons.length)
          }}
          onClose={close}
        />
      )}
      {edited && typeof open === 'number' && (
        <WeaponDialog
          weapon={edited}
          schema={schema.refine(suits, `is more than ${record.name} can carry`)}
          forms={forms}
          gunners={gunners}
          onChange={(values, typing) => form.change({ weapons: weapons.with(open, { ...edited, ...values }) }, typing)}
          onRemove={() => {
            close()
            void form.change({ weapons: weapons.toSpliced(open, 1) })
          }}
          onClose={close}
        />
      )}
    </Section>
  )
}
