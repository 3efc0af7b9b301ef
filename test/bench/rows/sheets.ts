import type { Contents } from '../../../app/campaign/encounter'
import { makePdf } from '../../../main/pdf/make'
import { historyIn, jobOf } from '../../app/sheets/printing'
import { plainPdf } from '../../plain-pdfmake'
import { sampleOf } from '../../samples'
import { type Comparison, inOwnProcess, millisecondsOf, type Row, timeSideBySide } from '../measure'

/** The sample's vehicles over and over, each under a name of its own. */
function fleet(size: number) {
  const sample: Contents = sampleOf('old-school')
  const models = sample.campaign.vehicles
  const history = new Map(models.map(({ id }) => [id, historyIn(sample)(id, 8)]))
  const vehicles = Array.from({ length: size }, (_, number) => {
    const model = models[number % models.length]
    return { ...model, id: `${model.id} ${number}`, name: `${model.name} ${number + 1}` }
  })
  const job = jobOf({ ...sample, campaign: { ...sample.campaign, vehicles } }, { people: [] })
  return { job, history: (id: string) => history.get(id.split(' ')[0]) }
}

const makers = {
  ours: ({ job, history }: ReturnType<typeof fleet>) => makePdf(job, () => {}, history),
  plain: async ({ job, history }: ReturnType<typeof fleet>) => plainPdf(job, history),
}

/** Each side has made one sheet already. */
export async function many(maker: keyof typeof makers, size: number) {
  await makers[maker](fleet(1))
  const sheets = fleet(size)
  const ms = await millisecondsOf(() => makers[maker](sheets))
  return { ms, megabytes: process.resourceUsage().maxRSS / 1024 }
}

export const row: Row = async () => {
  const one = fleet(1)
  const single = await timeSideBySide(41, { ours: () => makers.ours(one), plain: () => makers.plain(one) })
  const run = (maker: keyof typeof makers, size: number) =>
    inOwnProcess<Awaited<ReturnType<typeof many>>>('sheets', 'many', maker, size)
  const [hundred, thousand, plain] = [run('ours', 100), run('ours', 1_000), run('plain', 1_000)]
  const against = (what: string, unit: string, ours: number, theirs: number, atMost: number): Comparison => ({
    what,
    unit,
    subject: { name: 'Motorpool', value: ours },
    baseline: { name: 'plain pdfmake', value: theirs },
    goal: { atMost },
  })
  return [
    against('one sheet, as the preview makes it', 'ms', single.ours, single.plain, 0.5),
    {
      what: 'ten times the sheets',
      unit: 'ms',
      subject: { name: '1,000 sheets', value: thousand.ms },
      baseline: { name: '100 sheets', value: hundred.ms },
      goal: { atMost: 11 },
    },
    against('1,000 sheets: peak memory', 'MB', thousand.megabytes, plain.megabytes, 1),
    against('1,000 sheets: time', 'ms', thousand.ms, plain.ms, 0.5),
  ]
}
