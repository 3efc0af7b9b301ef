import { extname } from 'node:path'
import type { Campaign } from '../../app/campaign/campaign'
import { undeleted } from '../../app/campaign/records'
import { Refusal } from '../../app/input/refusal'
import { orderSchema, type PrintOrder } from '../../app/printing/order'
import {
  type Extra,
  isOfClosedEncounter,
  isOfEncounter,
  type Layout,
  type Marking,
  type Paper,
  paperFor,
} from '../../app/sheets/choices'
import { missingInWords } from '../../app/sheets/layout/font-metrics'
import { foldText } from '../../app/text/search'
import { count, listed } from '../../app/text/words'
import { makePdf } from '../pdf/make'
import { writeDurably } from '../storage/durable'
import { saving } from '../storage/faults'
import { OpenEncounters } from '../storage/open-encounters'
import { readCampaign, readEncounter } from '../storage/read'

interface Output {
  output: string
  paper?: Paper
  marking?: Marking
}

interface SheetOptions extends Output {
  layout: Layout
  encounter?: string
  serviceRecord: boolean
  notes?: boolean
  with?: Extra[]
}

interface CardOptions extends Output {
  only?: 'rules' | 'vehicles' | 'crew'
}

type Named = { id: string; name: string }

export async function sheets(folder: string, names: string[], options: SheetOptions): Promise<void> {
  const campaign = readCampaign(folder)
  const { layout, serviceRecord, notes, with: extras } = options
  if (extras && layout !== 'pack') throw new Refusal('--with goes with --layout pack.')
  const vehicles = undeleted(campaign.vehicles)
  const encounter = await encounterFor(folder, campaign, options)
  const wanted = names.length > 0 ? lookUp(vehicles, names, 'vehicle') : vehicles
  await print(folder, campaign, options, { layout, serviceRecord, notes, extras, encounter, vehicles: idsOf(wanted) })
}

export async function cards(folder: string, names: string[], options: CardOptions): Promise<void> {
  const campaign = readCampaign(folder)
  const [vehicles, people] = [undeleted(campaign.vehicles), undeleted(campaign.people)]
  const named = new Set(lookUp<Named>([...vehicles, ...people], names, 'vehicle or person'))
  const isWanted = (record: Named): boolean => names.length === 0 || named.has(record)
  const has = (kind: CardOptions['only']): boolean => (options.only ?? kind) === kind
  await print(folder, campaign, options, {
    layout: 'cards',
    ruleCards: options.only ? has('rules') : names.length === 0,
    vehicles: has('vehicles') ? idsOf(vehicles.filter(isWanted)) : [],
    people: has('crew') ? idsOf(people.filter(isWanted)) : [],
  })
}

async function print(folder: string, campaign: Campaign, options: Output, wanted: Partial<PrintOrder>): Promise<void> {
  const { output, paper = paperFor(locale()), marking } = options
  // A slip of the shell's completion must not put a PDF in place of a campaign's file.
  if (extname(output).toLowerCase() !== '.pdf') throw new Refusal(`The name “${output}” must end in .pdf.`)
  const order = orderSchema.parse({ ...wanted, paper, marking })
  const encounter = order.encounter === null ? null : readEncounter(folder, campaign, order.encounter)
  const pdf = await makePdf({ order, campaign, encounter, folder }, showProgress)
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
  if (pdf.missing.length > 0) console.error(missingInWords(pdf.missing))
  await saving(`“${output}”`, () => writeDurably(output, pdf.bytes))
  console.log(`Wrote ${count(pdf.pages, 'page')} to ${output}`)
}

function showProgress(share: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${Math.floor(share * 100)}%`)
}

function locale(): string {
  const { LC_ALL, LC_PAPER, LANG } = process.env
  return LC_ALL || LC_PAPER || LANG || Intl.DateTimeFormat().resolvedOptions().locale
}

function idsOf(records: readonly Named[]): string[] {
  return records.map(({ id }) => id)
}

/** By name, in any letter case, or by id. A name that several share gives them all. */
function lookUp<T extends Named>(records: readonly T[], names: readonly string[], what: string): T[] {
  const found = names.flatMap((wanted) => {
    const matches = records.filter(({ id, name }) => id === wanted || foldText(name) === foldText(wanted))
    if (matches.length === 0) throw new Refusal(`There is no ${what} called “${wanted}” in this campaign.`)
    return matches
  })
  return [...new Set(found)]
}

/** With no name, the only open encounter, or the one that was closed last. */
async function encounterFor(folder: string, campaign: Campaign, options: SheetOptions): Promise<string | null> {
  const { layout, encounter: name } = options
  if (!isOfEncounter(layout)) {
    if (name) throw new Refusal('--encounter goes with --layout roadbook, pack, recap or report.')
    return null
  }
  const isClosed = isOfClosedEncounter(layout)
  const what = isClosed ? 'closed encounter' : 'open encounter'
  const candidates: Named[] = isClosed
    ? campaign.closed.toSorted((one, other) => other.sequence - one.sequence)
    : [...(await OpenEncounters.load(folder, campaign)).open].map(([id, { encounter }]) => ({
        id,
        name: encounter.name,
      }))
  const [first, ...others] = name ? lookUp(candidates, [name], what) : candidates
  if (!first) throw new Refusal(`This campaign has no ${what}.`)
  if (others.length === 0 || isClosed) return first.id
  const choices = [first, ...others].map((one) => (name ? one.id : `“${one.name}”`))
  throw new Refusal(`Choose one with --encounter: ${listed(choices, 'or')}.`)
}
