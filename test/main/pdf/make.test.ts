import { expect, test } from 'vitest'
import { pagesOf } from '../../../app/printing/layouts'
import { definitionOf } from '../../../app/sheets/definition'
import { Fonts } from '../../../main/pdf/font-metrics'
import { makePdf, silhouette } from '../../../main/pdf/make'
import { historyIn, jobOf, printed } from '../../app/sheets/printing'
import { readPdf } from '../../pdf'
import { plainPdf } from '../../plain-pdfmake'
import { sampleOf } from '../../samples'

const sample = sampleOf('old-school')

test('a page at a time, with fonts that remember, gives what pdfmake gives in one go', async () => {
  const wish = { layout: 'pack' as const, ruleCards: false }
  const machine = { type: new Fonts(), silhouette, history: historyIn(sample), progress: () => {} }
  const definitions = []
  for await (const page of pagesOf(jobOf(sample, wish), machine)) definitions.push(definitionOf(page, machine))
  const [ours, plain] = [await printed(sample, wish), await readPdf(await plainPdf(definitions))]
  expect(ours.pages.length).toBeGreaterThan(5)
  expect(ours.pages).toEqual(plain.pages)
  expect(ours.bookmarks).toEqual(plain.bookmarks)
})

test('a preview stops at its limit, and says whether that was all', async () => {
  const shares: number[] = []
  const making = { history: historyIn(sample), progress: (share: number) => shares.push(share) }
  const job = jobOf(sample, { vehicles: ['magpie', 'jackal', 'hornet', 'dragonfly'] })
  expect(await makePdf(job, { ...making, mostPages: 4 })).toMatchObject({ pages: 4, isWhole: true })
  expect(shares).toEqual([0, 0.25, 0.5, 0.75])
  expect(await makePdf(job, { ...making, mostPages: 2 })).toMatchObject({ pages: 2, isWhole: false })
})
