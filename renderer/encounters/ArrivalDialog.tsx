import { Dices } from 'lucide-react'
import { type ReactElement, useMemo, useState } from 'react'
import { heldElsewhere, recordsOf } from '../../app/campaign/planning/arrivals'
import { withCopies } from '../../app/campaign/planning/casting'
import { arrivalsOf, type Joining, type Newcomer, usualJoining } from '../../app/campaign/planning/newcomers'
import { SIDES } from '../../app/encounter/cast'
import { occupantsOf, rideOf } from '../../app/encounter/chase'
import { LIMITS } from '../../app/input/limits'
import { GRADES, LIBRARY_LABEL, type Library } from '../../app/library/library'
import { useCampaign, useForms, useView } from '../campaign/store'
import { Button } from '../components/Button'
import { Checkbox } from '../components/Checkbox'
import { Dialog } from '../components/Dialog'
import { Notice } from '../components/Notice'
import { NumberField } from '../components/NumberField'
import { optionsOf, Select } from '../components/Select'
import type { AddToCastProps } from './AddToCast'
import { heldInWords } from './held'
import { castingFor, freshSeed } from './seed'
import type { Staging } from './staging'

interface ArrivalDialogProps extends AddToCastProps {
  newcomer: Newcomer
  count: number
  library: Library
  staging: Staging
  onBack(): void
}

/** How many, on which side and where, with who they turn out to be. */
export function ArrivalDialog(props: ArrivalDialogProps): ReactElement {
  const { newcomer, chase, library, staging, onClose } = props
  const campaign = useCampaign((all) => all)
  const encounters = useView((view) => view.encounters)
  const forms = useForms()
  const [joining, setJoining] = useState<Joining>(() => ({
    ...usualJoining(campaign, chase, newcomer),
    count: props.count,
  }))
  const [seed, setSeed] = useState(freshSeed)
  const [sending, setSending] = useState(false)
  const set = (values: Partial<Joining>): void => setJoining((now) => ({ ...now, ...values }))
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
          {isExtra && first && joining.aboard > 0 && (
            <Button icon={Dices} onClick={() => setSeed(freshSeed())}>
              Roll again
            </Button>
          )}
          <Button type="submit" variant="primary" data-autofocus={isExtra ? undefined : true}>
            {props.verb}
          </Button>
        </>
      }
    >
      {isExtra && (
        <div className="fields">
          <NumberField label="How many" min={1} max={LIMITS.vehicles} {...amount('count')} />
          {first && (
            <>
              <Select
                label="Drivers"
                width={120}
                options={optionsOf(GRADES)}
                value={joining.grade}
                onChange={(grade) => set({ grade })}
              />
              <NumberField label="Armed crew" width={88} min={0} max={first.seats} {...amount('aboard')} />
              <NumberField label="Passengers" width={88} min={0} max={LIMITS.occupants - 1} {...amount('passengers')} />
            </>
          )}
        </div>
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
          <staging.Start vehicle={first} onChange={(values) => set({ start: { ...joining.start, ...values } })} />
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
                .map((person, seat) => (seat === 0 ? `${person.name} (${forms.personLine(person)})` : person.name))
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
