import type { ReactElement } from 'react'
import { holderOf } from '../../app/campaign/encounter'
import { remediesOf } from '../../app/campaign/upkeep/wear'
import type { Person } from '../../app/encounter/cast'
import { REGAIN_HP } from '../../app/rule-set/upkeep'
import { count } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { useSystem, useView } from '../campaign/store'
import { Button } from '../components/Button'

/** Heals a party in full in one step. It is offered once that saves a visit to the sick bay. */
export function HealAll({ people }: { people: readonly Person[] }): ReactElement | null {
  const system = useSystem()
  const encounters = useView((view) => view.encounters)
  const subjects = people
    .filter((person) => !holderOf(encounters, person.id))
    .flatMap((person) => (remediesOf(system, person).some(({ key }) => key === REGAIN_HP) ? person.id : []))
  if (subjects.length < 2) return null
  const healed = `Healed ${count(subjects.length, 'person', 'people')} in full`
  return (
    <Button variant="link" onClick={() => edit({ type: 'repair', subjects, remedy: REGAIN_HP }, healed)}>
      Heal them all
    </Button>
  )
}
