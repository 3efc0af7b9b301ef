import { type ReactElement, useState } from 'react'
import { type PersonIn, rideOf } from '../../app/encounter/chase'
import { complicationSchema, type ScenarioCommandTo, type Stunt } from '../../app/encounter/scenario'
import { stakesInWords } from '../../app/encounter/stunts'
import { Button, Dialog, optionsNamed, useValues } from '../components'
import { Chooser, ModifierField } from './card-fields'
import { useAim, useTable } from './context'
import { RiskCard } from './RiskCard'
import { StuntFields } from './StuntFields'

const DARING = { name: 'A daring move', success: { ground: 100 }, failure: { loseControl: true } }
const { text: _text, who: _who, ...BLANK } = complicationSchema.parse(DARING)

/** A stunt that a player thinks up. It opens on its dialog, where the game master says what rides on it. */
export function OwnStuntCard({ person }: { person: PersonIn }): ReactElement {
  const { system, chase } = useTable()
  const { values: stunt, change, field } = useValues<Stunt>(BLANK)
  const [isEditing, setEditing] = useState(true)
  const [chosen, setTarget] = useState<string>()
  useAim(setTarget)

  const close = (): void => setEditing(false)
  const own = rideOf(chase, person.id)
  const rivalsFirst = chase.vehicles.toSorted(
    (one, other) => Number(one.side === person.side) - Number(other.side === person.side),
  )
  const targets = [...rivalsFirst, ...chase.people].filter(({ id }) => id !== person.id && id !== own?.id)
  const needsTarget = stunt.success.on === 'target' || stunt.failure.on === 'target'
  const target = needsTarget ? (targets.find(({ id }) => id === chosen) ?? targets[0])?.id : undefined
  const command: ScenarioCommandTo<'stunt'> = { do: 'stunt', person: person.id, ...stunt, ...(target && { target }) }
  const note = (
    <>
      {stunt.name} needs <b>{system.scenario.checkFor(chase, person, stunt).needs}</b>.{' '}
      {stakesInWords(system, chase, person, stunt, target)}
    </>
  )
  return (
    <>
      <RiskCard key={String(isEditing)} command={command} verb="Try it" result={`${stunt.name}.`}>
        <Button onClick={() => setEditing(true)}>Change the stunt…</Button>
        {target && (
          <Chooser label="Target" shortcut="t" value={target} options={optionsNamed(targets)} onChange={setTarget} />
        )}
        <ModifierField {...field('modifier')} />
      </RiskCard>
      {isEditing && (
        <Dialog title={`${person.name}’s stunt`} size="wide" onClose={close} verb="Show the odds">
          <StuntFields value={stunt} onChange={change} />
          <p className="action-card-note">{note}</p>
        </Dialog>
      )}
    </>
  )
}
