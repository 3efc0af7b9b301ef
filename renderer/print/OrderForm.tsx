import type { ReactElement } from 'react'
import { EXTRAS, type Extra, isOfEncounter } from '../../app/sheets/choices'
import { Checkbox, fieldsOf, optionsNamed, Select } from '../components'
import { PaperSelect } from './paper'
import { RecordChecklist } from './RecordChecklist'
import { isSheet, type Ordering } from './useOrder'

const MARKINGS = [
  { value: 'current', label: 'Struck as it stands' },
  { value: 'clean', label: 'None: clean' },
  { value: 'blank', label: 'Blank, to fill in' },
] as const

const EXTRA_LABELS: Record<Extra, string> = {
  sheets: 'Include sheets for the other vehicles',
  cards: 'Include vehicle and crew cards',
  'rule-cards': 'Include rule cards',
}

/** For whom and how, as far as the chosen layout cares. */
export function OrderForm(ordering: Ordering): ReactElement {
  const { choices, choose, vehicles, people, encounters, order } = ordering
  const { layout } = choices
  const { flag } = fieldsOf(choices, choose)
  const isCards = layout === 'cards'
  const isPack = layout === 'pack'
  const markings = isSheet(layout) ? MARKINGS : MARKINGS.filter(({ value }) => value !== 'blank')
  const marking = order?.marking ?? choices.marking
  return (
    <>
      {isOfEncounter(layout) && order?.encounter && (
        <Select
          label="Encounter"
          value={order.encounter}
          options={optionsNamed(encounters)}
          onChange={(encounter) => choose({ encounter })}
        />
      )}
      <div className="print-options">
        {(isSheet(layout) || isCards || isPack || layout === 'roadbook') && (
          <Select label="Damage" value={marking} options={markings} onChange={(marking) => choose({ marking })} />
        )}
        <PaperSelect />
      </div>
      {(layout === 'sheet' || isPack) && <Checkbox label="Include service record" {...flag('serviceRecord')} />}
      {(isSheet(layout) || isPack) && marking !== 'blank' && (
        <Checkbox label="Include my notes on each vehicle" {...flag('notes')} />
      )}
      {isPack &&
        EXTRAS.map((extra) => (
          <Checkbox
            key={extra}
            label={EXTRA_LABELS[extra]}
            checked={choices.extras.includes(extra)}
            onChange={(on) =>
              choose({ extras: on ? [...choices.extras, extra] : choices.extras.filter((one) => one !== extra) })
            }
          />
        ))}
      {isPack && (
        <p className="small muted">
          Your pages come first, and each says at its foot that it is for your eyes. Hand out the rest.
        </p>
      )}
      {isCards && <Checkbox label="Include rule cards" {...flag('ruleCards')} />}
      {(isCards || (isSheet(layout) && marking !== 'blank')) && (
        <RecordChecklist title="Vehicles" records={vehicles} ordering={ordering} />
      )}
      {isCards && <RecordChecklist title="Crew" records={people} ordering={ordering} />}
    </>
  )
}
