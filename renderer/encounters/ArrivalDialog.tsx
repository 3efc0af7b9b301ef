import { Dices } from 'lucide-react'
import { type ReactElement, useMemo, useState } from 'react'
import { heldElsewhere, recordsOf } from '../../app/campaign/planning/arrivals'
import { withCopies } from '../../app/campaign/planning/casting'
import {
  arrivalsOf,
  type Ganging,
  type Joining,
  mayBeGang,
  type Newcomer,
  stockOf,
  usualGanging,
  usualJoining,
} from '../../app/campaign/planning/newcomers'
import { readDetails, readOrder } from '../../app/campaign/planning/typed-order'
import { SIDES } from '../../app/encounter/cast'
import { occupantsOf, rideOf } from '../../app/encounter/chase'
import { LIMITS } from '../../app/input/limits'
import { GRADES, LIBRARY_LABEL, type Library } from '../../app/library/library'
import { listed } from '../../app/text/words'
import { useCampaign, useForms, useSystem, useView } from '../campaign/store'
import { Button } from '../components/Button'
import { Checkbox } from '../components/Checkbox'
import { Dialog } from '../components/Dialog'
import { Notice } from '../components/Notice'
import { NumberField } from '../components/NumberField'
import { optionsOf, Select } from '../components/Select'
import { TextField } from '../components/TextField'
import { asTyped } from '../components/useDraft'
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
  const forms = useForms()
  const { tactics } = useSystem()
  const stock = stockOf(campaign, library)
  const [{ asked, unread }] = useState(() => {
    const usual = usualJoining(campaign, chase, newcomer)
    const { count, details } = readOrder(props.typed)
    const { unread, ...said } = readDetails(details, { ...stock, orders: tactics.choices, chase })
    const isGang = mayBeGang(newcomer) && (props.asGang || usual.gang || details.length > 0)
    const gang = isGang ? { ...usualGanging(newcomer), ...said } : null
    const many = count > 1 ? count : (usual.gang ?? !gang) ? usual.count : USUAL_GANG
    return { asked: { ...usual, count: many, gang, ...(gang && { side: 'pursuer' as const }) }, unread }
  })
  const [joining, setJoining] = useState<Joining>(asked)
  const { gang } = joining
  const [seed, setSeed] = useState(freshSeed)
  const [sending, setSending] = useState(false)
  const set = (values: Partial<Joining>): void => setJoining((now) => ({ ...now, ...values }))
  const setStart = (values: object): void => setJoining((now) => ({ ...now, start: { ...now.start, ...values } }))
  const setGang = (values: Partial<Ganging>): void =>
    setJoining((now) => ({ ...now, gang: now.gang && { ...now.gang, ...values } }))
  const arrivals = useMemo(
    () => arrivalsOf({ ...castingFor(chase, seed), campaign, library, arrival: staging.arrival }, newcomer, joining),
    [chase, seed, campaign, library, staging, newcomer, joining],
  )
  const cast = useMemo(() => recordsOf(campaign, arrivals), [campaign, arrivals])
  const held = heldElsewhere(encounters, props.encounterId, arrivals, cast)
  const heldIds = held.map(({ id }) => id)
  const [first] = cast.vehicles
  const isExtra = newcomer.source === 'library'
  const amount = (
    key: 'count' | 'aboard' | 'passengers',
  ): { value: number; onDraft(to: number): void; onCommit(to: number): void } => {
    const take = (value: number): void => set({ [key]: value })
    return { value: joining[key], onDraft: take, onCommit: take }
  }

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
      actions={
        <>
          <Button onClick={props.onBack}>Back</Button>
          {isExtra && first && joining.aboard > 0 && !gang?.crew && (
            <Button icon={Dices} onClick={() => setSeed(freshSeed())}>
              Roll again
            </Button>
          )}
          <Button type="submit" variant="primary" data-autofocus={isExtra && asked.count === 1 ? undefined : true}>
            {props.verb}
          </Button>
        </>
      }
    >
      {isExtra && (
        <div className="cast-start">
          <NumberField label="How many" min={1} max={LIMITS.vehicles} {...amount('count')} />
          {first && (
            <>
              {!gang?.crew && newcomer.kind !== 'gang' && (
                <Select
                  label="Drivers"
                  width={120}
                  options={optionsOf(GRADES)}
                  value={joining.grade}
                  onChange={(grade) => set({ grade })}
                />
              )}
              <NumberField label="Armed crew" width={88} min={0} max={first.seats} {...amount('aboard')} />
              {!gang && (
                <NumberField
                  label="Passengers"
                  width={88}
                  min={0}
                  max={LIMITS.occupants - 1}
                  {...amount('passengers')}
                />
              )}
            </>
          )}
          {newcomer.kind === 'vehicle' && (
            <Checkbox
              label="As one gang"
              checked={gang !== null}
              onChange={(isGang) => set({ gang: isGang ? usualGanging(newcomer) : null })}
            />
          )}
        </div>
      )}
      {gang && (
        <>
          <div className="fields">
            <TextField label="Gang" required width="grow" {...asTyped(gang.name, (name) => setGang({ name }))} />
            <StockSelect
              label="Who they are"
              usual={newcomer.kind === 'gang' ? 'As kept' : 'Generated'}
              stock={stock.people}
              value={gang.crew}
              onChange={(crew) => setGang({ crew })}
            />
            <StockSelect
              label="They carry"
              usual="Their own"
              stock={stock.weapons}
              value={gang.weapon}
              onChange={(weapon) => setGang({ weapon })}
            />
          </div>
          <GangOrders chase={chase} side={joining.side} gang={gang} size={joining.count} onChange={setGang} />
          {unread.length > 0 && <Notice caution>Not understood, and left out: {listed(unread)}.</Notice>}
        </>
      )}
      {first && (
        <div className="cast-start">
          <Select
            label="Side"
            width={108}
            options={optionsOf(SIDES)}
            value={joining.side}
            onChange={(side) => set({ side })}
          />
          <staging.Start vehicle={first} onChange={setStart} />
          {staging.Position && <staging.Position vehicle={first} onChange={setStart} />}
          <Checkbox label="Secret" checked={joining.secret} onChange={(secret) => set({ secret })} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard. */}
      <ul className="arrivals" aria-label="Who joins" tabIndex={0}>
        {cast.vehicles.map((vehicle) => (
          <li key={vehicle.id}>
            <b>{vehicle.name}</b>
            <span className="muted clip">
              {occupantsOf(cast, vehicle)
                .map((person, seat) =>
                  seat === 0 ? `${person.name} (${forms.personLine(person, vehicle)})` : person.name,
                )
                .join(', ') || 'Nobody aboard'}
            </span>
          </li>
        ))}
        {cast.people
          .filter(({ id }) => !rideOf(cast, id))
          .map((person) => (
            <li key={person.id}>
              <b>{person.name}</b> <span className="muted">On foot</span>
            </li>
          ))}
      </ul>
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
