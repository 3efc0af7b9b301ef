import type { KeyboardEvent, ReactElement } from 'react'
import { conditionOf, fieldInWords, isAmmunition } from '../../app/campaign/condition'
import type { Ending, Review } from '../../app/campaign/review'
import type { Condition } from '../../app/campaign/upkeep'
import { findById, isVehicle } from '../../app/encounter/chase'
import { recordOf } from '../../app/encounter/records'
import { faultsOf } from '../../app/parse'
import { capitalised, dotted, valueInWords } from '../../app/words'
import { useSystem } from '../campaign/store'
import { Checkbox } from '../components/Checkbox'
import { NumberField } from '../components/NumberField'
import { Select } from '../components/Select'
import type { Staging } from './staging'

export interface Choice {
  keep?: boolean
  values?: Condition
}

interface Shared {
  chosen: Review['endings']
  words: Staging['endings']
  onChoose(subjectId: string, choice: Choice): void
}

/** Enter in a cell takes its value, and does not end the chase with the review half read. */
function keepOpen(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault()
}

/** Vehicles, or people: a row for each and a column for each field of their condition. */
export function EndingTable({
  title,
  endings,
  ...shared
}: Shared & { title: string; endings: Ending[] }): ReactElement | null {
  if (!endings[0]) return null
  const fields = Object.keys(endings[0].after).filter((field) => !isAmmunition(field))
  const anyGuest = endings.some(({ fromGarage }) => !fromGarage)
  return (
    <table className="table ending-table" onKeyDown={keepOpen}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          {fields.map((field) => (
            <th key={field} scope="col">
              {fieldInWords(field)}
            </th>
          ))}
          {anyGuest && <th scope="col">Keep</th>}
        </tr>
      </thead>
      <tbody>
        {endings.map((ending) => (
          <EndingRow key={ending.subject.id} ending={ending} fields={fields} anyGuest={anyGuest} {...shared} />
        ))}
      </tbody>
    </table>
  )
}

function EndingRow(props: Shared & { ending: Ending; fields: string[]; anyGuest: boolean }): ReactElement {
  const { subject, fromGarage, before, after } = props.ending
  const system = useSystem()
  const choice = findById(props.chosen, subject.id)
  const keep = choice?.keep ?? false
  const ends = { ...after, ...choice?.values }
  const last = conditionOf(system, subject)
  const schema = isVehicle(subject) ? system.schemas.vehicle : system.schemas.person
  const record = { ...recordOf(system, subject), ...Object.fromEntries(props.fields.map((one) => [one, ends[one]])) }
  // One field can settle another, as hit points do a person's condition.
  const settled: Record<string, unknown> = { ...ends, ...schema.safeParse(record).data }
  const wornOff = props.fields.flatMap((field) => (last[field] === after[field] ? [] : `no longer ${last[field]}`))
  const fired = Object.keys(after)
    .filter(isAmmunition)
    .reduce((sum, field) => sum + Number(after[field]) - Number(before[field] ?? 0), 0)

  function cell(field: string): ReactElement {
    const value = settled[field]
    const look = { label: `${subject.name}: ${fieldInWords(field)}`, hideLabel: true, disabled: !fromGarage && !keep }
    const set = (to: Condition[string]): void => props.onChoose(subject.id, { values: { [field]: to } })
    if (typeof value === 'boolean') return <Checkbox {...look} checked={value} onChange={set} />
    if (typeof value !== 'number') {
      return <Select {...look} width={140} options={props.words[field] ?? []} value={String(value)} onChange={set} />
    }
    const validate = (to: number): string | undefined => {
      const [fault] = faultsOf(schema, { ...record, [field]: to }).values()
      return fault && `${capitalised(fault)}.`
    }
    return <NumberField {...look} width={64} value={value} validate={validate} onCommit={set} />
  }
  return (
    <tr>
      <th scope="row">
        {subject.name}
        <span className="small muted">
          {capitalised(dotted(!fromGarage && 'not from the garage', ...wornOff, fired > 0 && `${fired} fired`))}
        </span>
      </th>
      {props.fields.map((field) => (
        <td key={field}>
          <div className="ending-cell">
            {cell(field)}
            {before[field] !== undefined && before[field] !== settled[field] && (
              <span className="small muted nowrap">was {valueInWords(before[field])}</span>
            )}
          </div>
        </td>
      ))}
      {props.anyGuest && (
        <td>
          {!fromGarage && (
            <Checkbox
              label={`Keep ${subject.name}`}
              hideLabel
              checked={keep}
              onChange={(kept) => props.onChoose(subject.id, { keep: kept })}
            />
          )}
        </td>
      )}
    </tr>
  )
}
