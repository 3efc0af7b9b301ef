import { Ellipsis } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { withoutMember } from '../../app/campaign/planning/casting'
import { templateOf, vehiclesOf, withGang, withGangSize, withGangStart } from '../../app/campaign/planning/gangs'
import type { Subject } from '../../app/encounter/cast'
import { findById, occupantsOf, type VehicleIn } from '../../app/encounter/chase'
import type { Gang } from '../../app/encounter/scenario'
import { USUAL } from '../../app/encounter/tactics'
import { LIMITS } from '../../app/input/limits'
import { groupedBy } from '../../app/text/groups'
import { dotted, unnumbered } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { LinkButton, Menu, NumberField, TextField } from '../components'
import { GangOrders } from '../table/GangOrders'
import { type CastProps, CastRow } from './CastRow'
import { ExtraDialog } from './ExtraDialog'
import { keepPreset } from './PresetPicker'

/** A whole gang as one row of the cast. */
export function GangRow({ gang, first, ...props }: CastProps & { gang: Gang; first: VehicleIn }): ReactElement {
  const { planning } = props
  const { cast, change } = planning
  const system = useSystem()
  const vehicles = vehiclesOf(cast, gang.id)
  const crew = occupantsOf(cast, first)
  const people = vehicles.flatMap((vehicle) => occupantsOf(cast, vehicle))
  // Drivers and gunners may differ, so each kind is changed by itself.
  const kinds = [vehicles, ...groupedBy(people, ({ name }) => unnumbered(name)).values()]
  const [editing, setEditing] = useState<string | null>(null)
  const edited = kinds.find(([one]) => one?.id === editing)
  const order = gang.order !== USUAL && system.tactics.choices[gang.order]?.name
  const target = findById(cast.vehicles, gang.target)?.name

  function keep(): void {
    const { name, ...values } = templateOf(system, cast, gang) ?? gang
    void keepPreset('gang', name, values, `${name} can now be added to any cast`)
  }
  const disband = (): unknown =>
    change((plan, now) => withGangStart(plan, now, gang.id, { gang: null }), `${gang.name} are separate vehicles now`)
  const takeOut = (): unknown =>
    change(
      (plan, now) => vehiclesOf(now, gang.id).reduce((rest, { id }) => withoutMember(rest, now, id), plan),
      `Took ${gang.name} out of the cast`,
    )
  const editor = ([one]: Subject[]): ReactElement | undefined =>
    one && (
      <LinkButton key={one.id} onClick={() => setEditing(one.id)}>
        Change every {unnumbered(one.name)}
      </LinkButton>
    )

  return (
    <CastRow
      {...props}
      name={gang.name}
      vehicle={first}
      line={dotted(crew[0]?.weapons[0]?.name ?? first.weapons[0]?.name, order, target && `after ${target}`)}
      size={
        <NumberField
          label="How many"
          hideLabel
          width={48}
          min={1}
          max={LIMITS.vehicles - cast.vehicles.length + vehicles.length}
          value={vehicles.length}
          onCommit={(size) =>
            change((plan, now) => withGangSize(system, plan, now, gang, size, () => crypto.randomUUID()))
          }
        />
      }
      menu={
        <Menu
          variant="quiet"
          icon={Ellipsis}
          aria-label={`More for ${gang.name}`}
          items={[
            { label: 'Keep as a template', onSelect: keep },
            { label: 'Make them separate vehicles', onSelect: disband },
            { label: 'Take out of the cast', danger: true, separated: true, onSelect: takeOut },
          ]}
        />
      }
      dialog={
        edited?.[0] && (
          <ExtraDialog subject={edited[0]} all={edited} planning={planning} onClose={() => setEditing(null)} />
        )
      }
      onStart={(values) => change((plan, now) => withGangStart(plan, now, gang.id, values))}
    >
      <TextField
        label="Gang"
        required
        value={gang.name}
        onCommit={(name, typing) => change((plan) => withGang(plan, gang.id, { name }), undefined, typing)}
      />
      <GangOrders
        chase={cast}
        side={first.side}
        gang={gang}
        size={vehicles.length}
        onChange={(values) => change((plan) => withGang(plan, gang.id, values))}
      />
      <div className="row">{kinds.map(editor)}</div>
    </CastRow>
  )
}
