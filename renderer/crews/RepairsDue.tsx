import type { ReactElement } from 'react'
import type { Crew } from '../../app/campaign/campaign'
import { holderOf } from '../../app/campaign/encounter'
import { belongingsOf } from '../../app/campaign/purse'
import { billFor, jobInWords, totalOf } from '../../app/campaign/upkeep/bill'
import { dotted } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { useView } from '../campaign/store'
import { Button, DataTable, NameLink, Section } from '../components'
import { useMoney } from '../purse/fields'
import { showRecord } from '../records/kinds'

/** All that a crew and its vehicles need, with the bill. Whatever is in a running chase has to wait. */
export function RepairsDue({ crew }: { crew: Crew }): ReactElement | null {
  const { campaign, encounters } = useView((view) => view)
  const inWords = useMoney()
  const free = belongingsOf(campaign, crew).filter(({ id }) => !holderOf(encounters, id))
  const { lines, total } = billFor(campaign, free)
  if (lines.length === 0) return null
  const sum = (cost: number | null): string | undefined => (cost === null ? undefined : inWords?.(cost))
  const bySubject = [...new Set(lines.map(({ subject }) => subject))].map((subject) => ({
    subject,
    jobs: lines.filter((line) => line.subject === subject),
  }))
  const subjects = bySubject.map(({ subject }) => subject.id)
  const mend = (): unknown =>
    edit({ type: 'mendAll', subjects, paidBy: crew.id }, dotted(`Mended everything for ${crew.name}`, sum(total)))
  return (
    <Section title="Repairs due">
      <DataTable>
        {bySubject.map(({ subject, jobs }) => (
          <tr key={subject.id}>
            <th scope="row" style={{ width: 140 }}>
              <NameLink onClick={() => showRecord(subject)}>{subject.name}</NameLink>
            </th>
            <td>{jobs.map(jobInWords).join(' · ')}</td>
            <td className="number">{sum(totalOf(jobs))}</td>
          </tr>
        ))}
      </DataTable>
      <p className="end">
        <Button onClick={mend}>Mend everything{total !== null && ` for ${sum(total)}`}</Button>
      </p>
    </Section>
  )
}
