import type { Contents } from '../../../app/campaign/encounter'
import { makePdf } from '../../../main/pdf/make'
import { historyIn, jobOf } from '../../app/sheets/printing'
import { pdfmake } from '../../plain-pdfmake'
import { sampleOf } from '../../samples'
import { inOwnProcess, inTurns, median, millisecondsOf, type Row } from '../measure'
import { ordinaryDefinition } from '../ordinary-definition'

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

/** One sheet has been made already. */
export async function many(size: number) {
  const make = ({ job, history }: ReturnType<typeof fleet>) => makePdf(job, () => {}, history)
  await make(fleet(1))
  const sheets = fleet(size)
  return millisecondsOf(() => make(sheets))
}

/** Motorpool starts from the records, and pdfmake from a definition that is ready. */
async function timePack() {
  const sample = sampleOf('old-school')
  const [job, history] = [jobOf(sample, { layout: 'pack' }), historyIn(sample)]
  const definition = await ordinaryDefinition(job, history)
  return inTurns(15, {
    ours: () => millisecondsOf(() => makePdf(job, () => {}, history)),
    plain() {
      // pdfmake changes the definition that it is given.
      const copy = structuredClone(definition)
      return millisecondsOf(() => pdfmake.createPdf(copy).getBuffer())
    },
  })
}

export const row: Row = async () => {
  const { ours, plain } = await timePack()
  const [hundred, thousand] = [100, 1_000].map((size) => inOwnProcess<number>('sheets', 'many', size))
  return [
    {
      what: 'a sample’s pack',
      unit: 'ms',
      subject: { name: 'Motorpool', value: median(ours) },
      baseline: { name: 'plain pdfmake', value: median(plain) },
      goal: { atMost: 0.5 },
    },
    {
      what: 'ten times the sheets',
      unit: 'ms',
      subject: { name: '1,000 sheets', value: thousand },
      baseline: { name: '100 sheets', value: hundred },
      goal: { atMost: 11 },
    },
  ]
}
