import { Dices } from 'lucide-react'
import { type ReactElement, useMemo, useState } from 'react'
import { heldElsewhere, recordsOf } from '../../app/campaign/planning/arrivals'
import { withCopies } from '../../app/campaign/planning/casting'
import {
  arrivalsOf,
  type GangChoices,
  type Joining,
  mayBeGang,
  type Newcomer,
  stockOf,
  usualGangChoices,
  usualJoining,
} from '../../app/campaign/planning/newcomers'
import { readDetails, readWanted } from '../../app/campaign/planning/typed-newcomers'
import type { Vehicle } from '../../app/encounter/cast'
import { SIDES } from '../../app/encounter/cast'
import { occupantsOf, rideOf } from '../../app/encounter/chase'
import { LIMITS } from '../../app/input/limits'
import { GRADES, LIBRARY_LABEL, type Library } from '../../app/library/library'
import { listed } from '../../app/text/words'
import { useCampaign, useForms, useSystem, useView } from '../campaign/store'
import {
  Button,
  Checkbox,
  Dialog,
  fieldsOf,
  Notice,
  NumberField,
  optionsOf,
  Select,
  TextField,
  useValues,
} from '../components'
import { GangOrders } from '../table/GangOrders'
import type { AddToCastProps } from './AddToCast'
import { heldInWords } from './held'
import { castingFor, freshSeed } from './seed'
import type { Staging } from './staging'

interface ArrivalDialogProps extends AddToCastProps {
  newcomer: Newcomer
  /** What found the newcomer, which may say how many, and describe a gang. */
  typed: string
  library: Library
  staging: Staging
  onBack(): void
}

const USUAL_GANG = 4

/** How many, on which side and where, with who they turn out to be. */
export function ArrivalDialog(props: ArrivalDialogProps): ReactElement {
  const { newcomer, chase, library, staging, onClose } = props
  const campaign = useCampaign((all) => all)
  const encounters = useView((view) => view.encounters)

  const { tactics } = useSystem()
  const stock = stockOf(campaign, library)
  const [{ asked, unread }] = useState(() => {
    const usual = usualJoining(campaign, chase, newcomer)
    const { count, details } = readWanted(props.typed)
    const { unread, ...said } = readDetails(details, { ...stock, orders: tactics.choices, chase })
    const isGang = mayBeGang(newcomer) && (props.asGang || usual.gang || details.length > 0)
    const gang = isGang ? { ...usualGangChoices(newcomer), ...said } : null
    const many = count > 1 ? count : (usual.gang ?? !gang) ? usual.count : USUAL_GANG
    return { asked: { ...usual, count: many, gang, ...(gang && { side: 'pursuer' as const }) }, unread }
  })
  const { values: joining, change, field, flag } = useValues<Joining>(asked)
  const { gang } = joining
  const [seed, setSeed] = useState(freshSeed)
  const [sending, setSending] = useState(false)
  const setStart = (values: object): void => change({ start: { ...joining.start, ...values } })
  const setGang = (values: Partial<GangChoices>): void => change({ gang: gang && { ...gang, ...values } })
  const gangFields = gang && fieldsOf(gang, setGang)

  const arrivals = useMemo(
    () => arrivalsOf({ ...castingFor(chase, seed), campaign, library, arrival: staging.arrival }, newcomer, joining),
    [chase, seed, campaign, library, staging, newcomer, joining],
  )
  const cast = useMemo(() => recordsOf(campaign, arrivals), [campaign, arrivals])
  const held = heldElsewhere(encounters, props.encounterId, arrivals, cast)
  const heldIds = held.map(({ id }) => id)
  const [first] = cast.vehicles
  const isExtra = newcomer.source === 'library'

  async function submit(): Promise<void> {
    if (sending) return
    setSending(true)
    if (await props.onAdd(withCopies(arrivals, cast, heldIds, true))) onClose()
    else setSending(false)
  }
  return (
    <Dialog
      title={newcomer.name}
      onClose={onClose}
      onSubmit={submit}
      verb={props.verb}
      focusesVerb={!isExtra || asked.count !== 1}
      actions={
        <>
          <Button onClick={props.onBack}>Back</Button>
          {isExtra && first && joining.aboard > 0 && !gang?.crew && (
            <Button icon={Dices} onClick={() => setSeed(freshSeed())}>
              Roll again
            </Button>
          )}
        </>
      }
    >
      {isExtra && (
        <div className="fields">
          <NumberField label="How many" min={1} max={LIMITS.vehicles} {...field('count')} />
          {first && (
            <>
              {!gang?.crew && newcomer.kind !== 'gang' && (
                <Select label="Drivers" width={120} options={optionsOf(GRADES)} {...field('grade')} />
              )}
              <NumberField label="Armed crew" width={88} min={0} max={first.seats} {...field('aboard')} />
              {!gang && (
                <NumberField
                  label="Passengers"
                  width={88}
                  min={0}
                  max={LIMITS.occupants - 1}
                  {...field('passengers')}
                />
              )}
            </>
          )}
          {newcomer.kind === 'vehicle' && (
            <Checkbox
              label="As one gang"
              checked={gang !== null}
              onChange={(isGang) => change({ gang: isGang ? usualGangChoices(newcomer) : null })}
            />
          )}
        </div>
      )}
      {gang && gangFields && (
        <>
          <div className="fields">
            <TextField label="Gang" required width="grow" {...gangFields.field('name')} />
            <StockSelect
              label="Who they are"
              usual={newcomer.kind === 'gang' ? 'As kept' : 'Generated'}
              stock={stock.people}
              {...gangFields.field('crew')}
            />
            <StockSelect label="They carry" usual="Their own" stock={stock.weapons} {...gangFields.field('weapon')} />
          </div>
          <GangOrders chase={chase} side={joining.side} gang={gang} size={joining.count} onChange={setGang} />
          {unread.length > 0 && <Notice caution>Not understood, and left out: {listed(unread)}.</Notice>}
        </>
      )}
      {first && (
        <div className="fields">
          <Select label="Side" width={108} options={optionsOf(SIDES)} {...field('side')} />
          <staging.Start vehicle={first} onChange={setStart} />
          {staging.Position && <staging.Position vehicle={first} onChange={setStart} />}
          <Checkbox label="Secret" {...flag('secret')} />
        </div>
      )}
      <WhoJoins cast={cast} />
      {held.length > 0 && (
        <Notice caution>
          {heldInWords(held)}, and will come as {held.length > 1 ? 'copies' : 'a copy'} whose damage is not written
          back.
        </Notice>
      )}
      {isExtra && (
        <p className="small muted">They stay out of the garage unless you keep them after the chase. {LIBRARY_LABEL}</p>
      )}
    </Dialog>
  )
}

function WhoJoins({ cast }: { cast: ReturnType<typeof recordsOf> }): ReactElement {
  const forms = useForms()
  const crewOf = (vehicle: Vehicle): string[] =>
    occupantsOf(cast, vehicle).map((person, seat) =>
      seat === 0 ? `${person.name} (${forms.personLine(person, vehicle)})` : person.name,
    )
  const lines = [
    ...cast.vehicles.map((vehicle) => ({ ...vehicle, line: crewOf(vehicle).join(', ') || 'Nobody aboard' })),
    ...cast.people.flatMap((person) => (rideOf(cast, person.id) ? [] : { ...person, line: 'On foot' })),
  ]
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard.
    <ul className="arrivals" aria-label="Who joins" tabIndex={0}>
      {lines.map(({ id, name, line }) => (
        <li key={id}>
          <b>{name}</b> <span className="muted clip">{line}</span>
        </li>
      ))}
    </ul>
  )
}

interface StockSelectProps<T> {
  label: string
  /** What choosing nothing means. */
  usual: string
  stock: readonly T[]
  value: T | null
  onChange(value: T | null): void
}

function StockSelect<T extends { name: string }>(props: StockSelectProps<T>): ReactElement {
  const { label, usual, stock, value, onChange } = props
  return (
    <Select
      label={label}
      width="grow"
      options={[{ value: -1, label: usual }, ...stock.map(({ name }, place) => ({ value: place, label: name }))]}
      value={value ? stock.indexOf(value) : -1}
      onChange={(place) => onChange(stock[place] ?? null)}
    />
  )
}
