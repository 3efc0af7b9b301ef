import { useState } from 'react'
import './Table.css'
import type { ReactElement } from 'react'
import { type Person, SIDES, type Side } from '../../app/encounter/cast'
import { rideOf } from '../../app/encounter/chase'
import { type Rollers, rollsOwnDice } from '../../app/encounter/rollers'
import { Checkbox, Dialog } from '../components'
import { useTable } from './context'

const SIDE_NAMES: Record<Side, string> = { quarry: 'All of the quarry', pursuer: 'All of the pursuers' }

export function DiceDialog({ rollers: stored, onClose }: { rollers: Rollers; onClose: () => void }): ReactElement {
  const { chase, act } = useTable()
  // They are saved whole, so a change must build on one that is still on its way to the disk.
  const [unsaved, setUnsaved] = useState<Rollers>()
  const rollers = unsaved ?? stored

  async function change(changes: Partial<Rollers>): Promise<void> {
    const next = { ...rollers, ...changes }
    setUnsaved(next)
    await act({ type: 'setRollers', rollers: next })
    setUnsaved((now) => (now === next ? undefined : now))
  }

  const peopleOn = (side: Side | undefined): Person[] =>
    chase.people.filter(({ id }) => rideOf(chase, id)?.side === side)
  const exceptionsBut = (people: Person[]): Rollers['people'] =>
    rollers.people.filter(({ id }) => !people.some((one) => one.id === id))

  function setSide(side: Side, rolls: boolean): void {
    void change({
      sides: SIDES.filter((one) => (one === side ? rolls : rollers.sides.includes(one))),
      people: exceptionsBut(peopleOn(side)),
    })
  }
  const people = (side: Side | undefined): ReactElement[] =>
    peopleOn(side).map((person) => (
      <Checkbox
        key={person.id}
        label={person.name}
        checked={rollsOwnDice(rollers, chase, person.id)}
        onChange={(rolls) => change({ people: [...exceptionsBut([person]), { id: person.id, rolls }] })}
      />
    ))

  return (
    <Dialog title="Who rolls real dice?" onClose={onClose} verb="Done">
      <p className="muted">The table asks those who are ticked for their rolls. Motorpool rolls for everyone else.</p>
      <div className="rollers">
        {SIDES.map((side) => (
          <div key={side}>
            <Checkbox
              label={<b>{SIDE_NAMES[side]}</b>}
              checked={rollers.sides.includes(side)}
              onChange={(rolls) => setSide(side, rolls)}
            />
            {people(side)}
          </div>
        ))}
        {peopleOn(undefined).length > 0 && (
          <div>
            <b>On foot</b>
            {people(undefined)}
          </div>
        )}
      </div>
      <Checkbox
        label="Ask them for incidental dice too, such as facing, distance and landing"
        checked={rollers.incidental}
        onChange={(incidental) => change({ incidental })}
      />
    </Dialog>
  )
}
