import type { RuleSet } from '../rule-set/rule-set'
import { formatSetting, isChanged, type Rulings, type Switch, switchesOf } from '../rulebook/rulebook'
import { pencilLines } from '../sheets/boxes'
import { cardBody } from '../sheets/card-parts'
import type { RuleCard } from '../sheets/content'
import { share } from '../sheets/layout/blocks'
import { ruledRows } from '../sheets/layout/ruled-rows'
import { bold, label, type Text } from '../sheets/layout/text'
import { smallPrint } from '../sheets/print-context'

/** The switches that this table has changed, and where the rules come from. */
export async function houseRulesCard(system: RuleSet, rulings: Rulings): Promise<RuleCard> {
  const usual = system.schemas.rulings.parse({})

  const row = (one: Switch): Text[] => [
    one.label,
    bold(one.control.kind === 'grid' ? 'Our own' : formatSetting(one, rulings[one.key])),
  ]
  const changed = switchesOf(await system.rulebook()).filter((one) => isChanged(one, rulings, usual))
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
