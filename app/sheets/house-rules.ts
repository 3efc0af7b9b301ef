import { formatSetting, isChanged, type Rulebook, type Switch, switchesOf } from '../rulebook/rulebook'
import { pencilLines } from './boxes'
import { cardBody } from './card-parts'
import type { RuleCard } from './content'
import { share } from './layout/blocks'
import { ruledRows } from './layout/ruled-rows'
import { bold, label, type Text } from './layout/text'
import { type PrintContext, smallPrint } from './print-context'

/** The switches that this table has changed, and where the rules come from. */
export function houseRulesCard({ system, rulings }: PrintContext, rulebook: Rulebook): RuleCard {
  const usual = system.schemas.rulings.parse({})

  const row = (one: Switch): Text[] => [
    one.label,
    bold(one.control.kind === 'grid' ? 'Our own' : formatSetting(one, rulings[one.key])),
  ]
  const changed = switchesOf(rulebook).filter((one) => isChanged(one, rulings, usual))
  const body = cardBody(
    'A star marks a ruling: something that the source leaves open.',
    changed.length === 0
      ? label('This table plays every ruling as it comes.')
      : ruledRows([{ title: 'Changed at this table' }, { width: share(0.8), align: 'right' }], changed.map(row), {
          padding: 1.4,
        }),
    pencilLines(0),
    smallPrint(system.credit),
  )
  return { rule: '*', title: 'House rules', body }
}
