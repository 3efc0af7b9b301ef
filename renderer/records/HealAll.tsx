import type { ReactElement } from 'react'
import { holderOf } from '../../app/campaign/encounter'
import { billFor, totalOf } from '../../app/campaign/upkeep/bill'
import type { Person } from '../../app/encounter/cast'
import { REGAIN_HP } from '../../app/rule-set/upkeep'
import { count } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { useView } from '../campaign/store'
import { LinkButton } from '../components'
import { useMoney } from '../purse/fields'

/** Heals a party in full in one step. It is offered once that saves a visit to the sick bay. */
export function HealAll({ people }: { people: readonly Person[] }): ReactElement | null {
  const { campaign, encounters } = useView((view) => view)
  const inWords = useMoney()
  const free = people.filter((person) => !holderOf(encounters, person.id))
  const jobs = billFor(campaign, free).lines.filter(({ remedy }) => remedy.key === REGAIN_HP)
  const subjects = jobs.map(({ subject }) => subject.id)
  const total = totalOf(jobs)
  if (subjects.length < 2) return null
  const healed = `Healed ${count(subjects.length, 'person', 'people')} in full`
  return (
    <LinkButton onClick={() => edit({ type: 'repair', subjects, remedy: REGAIN_HP }, healed)}>
      Heal them all{total !== null && ` for ${inWords?.(total)}`}
    </LinkButton>
  )
}
