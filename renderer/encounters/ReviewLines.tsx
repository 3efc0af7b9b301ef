import type { KeyboardEvent, ReactElement } from 'react'
import type { Review, ReviewLine } from '../../app/campaign/review'
import { limitedWeapons, recordOf, wearOf } from '../../app/campaign/upkeep/wear'
import { findById, isVehicle } from '../../app/encounter/chase'
import { fieldInWords, isAmmunition } from '../../app/encounter/wear-fields'
import type { Wear } from '../../app/rule-set/upkeep'
import { capitalised, dotted, figure, valueInWords } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { Checkbox, DataTable, NumberField } from '../components'
import { ConditionField } from '../records/ConditionFields'
import type { Staging } from './staging'

export interface Choice {
  keep?: boolean
  values?: Wear
}

interface Shared {
  chosen: Review['endings']
  words: Staging['conditionWords']
  onChoose(subjectId: string, choice: Choice): void
}

type ReviewLinesProps = Shared & { title: string; lines: ReviewLine[] }

/** Enter in a cell takes its value, and does not end the chase with the review half read. */
function keepOpen(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault()
}

/** Vehicles, or people: a row for each and a column for each field of their condition. */
export function ReviewLines({ title, lines, ...shared }: ReviewLinesProps): ReactElement | null {
  if (!lines[0]) return null
  const fields = Object.keys(lines[0].after).filter((field) => !isAmmunition(field))
  const anyShots = lines.some(({ after }) => Object.keys(after).some(isAmmunition))
  const anyGuest = lines.some(({ fromGarage }) => !fromGarage)
  const heads = [title, ...fields.map(fieldInWords), anyShots && 'Shots left', anyGuest && 'Keep']
  return (
    <DataTable className="review-table" heads={heads} onKeyDown={keepOpen}>
      {lines.map((line) => (
        <Row key={line.subject.id} line={line} fields={fields} anyShots={anyShots} anyGuest={anyGuest} {...shared} />
      ))}
    </DataTable>
  )
}

function Row(
  props: Shared & { line: ReviewLine; fields: string[]; anyShots: boolean; anyGuest: boolean },
): ReactElement {
  const { subject, fromGarage, before, after, earlier } = props.line
  const system = useSystem()
  const choice = findById(props.chosen, subject.id) ?? earlier
  const { keep } = choice
  const ends = { ...after, ...choice.values }
  const last = wearOf(system, subject)
  const schema = isVehicle(subject) ? system.schemas.vehicle : system.schemas.person
  const record = { ...recordOf(system, subject), ...Object.fromEntries(props.fields.map((one) => [one, ends[one]])) }
  // One field can settle another, as hit points do a person's condition.
  const parsed = schema.safeParse(record).data
  const settled = parsed ? wearOf(system, parsed) : ends
  const wornOff = props.fields.flatMap((field) => (last[field] === after[field] ? [] : `no longer ${last[field]}`))
  const disabled = !fromGarage && !keep
  const inWords = (field: string, was: Wear[string]): string =>
    props.words[field]?.find(({ value }) => value === was)?.label.toLowerCase() ?? valueInWords(was)
  const set = (field: string, to: Wear[string]): void => props.onChoose(subject.id, { values: { [field]: to } })
  return (
    <tr>
      <th scope="row">
        {subject.name}
        <span className="small muted">{capitalised(dotted(!fromGarage && 'not from the garage', ...wornOff))}</span>
      </th>
      {props.fields.map((field) => (
        <td key={field}>
          <div className="review-cell">
            <ConditionField
              label={`${subject.name}: ${fieldInWords(field)}`}
              hideLabel
              disabled={disabled}
              schema={schema}
              record={record}
              field={field}
              value={settled[field]}
              options={props.words[field]}
              onChange={(to) => set(field, to)}
            />
            {before[field] !== undefined && before[field] !== settled[field] && (
              <span className="small muted nowrap">was {inWords(field, before[field])}</span>
            )}
          </div>
        </td>
      ))}
      {props.anyShots && (
        <td>
          {[...limitedWeapons(subject)].map(([field, { name, shots }]) => (
            <div key={field} className="review-cell">
              <NumberField
                label={`${subject.name}: shots left in ${name}`}
                hideLabel
                disabled={disabled}
                width={64}
                min={0}
                max={shots}
                value={Math.max(0, shots - Number(ends[field]))}
                onCommit={(left) => set(field, shots - left)}
              />
              <span className="small muted clip review-weapon">
                of {figure(shots)}, {name}
              </span>
            </div>
          ))}
        </td>
      )}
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
