import type { ReactElement } from 'react'
import { type Money, moneySchema } from '../../app/campaign/campaign'
import { priceList } from '../../app/campaign/upkeep/bill'
import { edit } from '../campaign/edit'
import { useCampaign, useSystem } from '../campaign/store'
import { Checkbox, TextField, useForm } from '../components'
import { MoneyField } from './fields'

/** Whether the campaign uses money, and if so its currency and prices. */
export function MoneySettings(): ReactElement {
  const money = useCampaign((campaign) => campaign.money)
  const use = (uses: boolean): unknown =>
    uses
      ? edit({ type: 'setMoney', money: { currency: '$' } })
      : edit({ type: 'setMoney', money: null }, 'Money is hidden and the prices are cleared. The ledger is kept.')
  return (
    <>
      <Checkbox label="Crews have a purse, and repairs cost money" checked={money !== null} onChange={use} />
      {money && <Prices money={money} />}
    </>
  )
}

function Prices({ money }: { money: Money }): ReactElement {
  const form = useForm(money, {
    schema: moneySchema,
    save: (values, typing): unknown => edit({ type: 'setMoney', money: { ...form.record, ...values }, typing }),
  })
  function setPrice(key: string, price: number | null): unknown {
    const { [key]: _, ...others } = form.record.prices
    return form.change({ prices: price === null ? others : { ...others, [key]: price } })
  }
  return (
    <div className="fields">
      <TextField label="Currency" width={148} placeholder="$, gp, credits" {...form.field('currency')} />
      {priceList(useSystem()).map(({ key, label }) => (
        <MoneyField
          key={key}
          label={label}
          width={148}
          value={form.record.prices[key] ?? null}
          onCommit={(price) => setPrice(key, price)}
        />
      ))}
    </div>
  )
}
