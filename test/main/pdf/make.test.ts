import { expect, test } from 'vitest'
import { makePdf } from '../../../main/pdf/make'
import { historyIn, jobOf, printed } from '../../app/sheets/printing'
import { readPdf } from '../../pdf'
import { plainPdf } from '../../plain-pdfmake'
import { sampleOf } from '../../samples'

const sample = sampleOf('old-school')

test('a page at a time, with fonts that remember, gives what pdfmake gives in one go', async () => {
  const wish = { layout: 'pack' as const }
  const [ours, plain] = [
    await printed(sample, wish),
    await readPdf(await plainPdf(jobOf(sample, wish), historyIn(sample))),
  ]
  expect(ours.pages.length).toBeGreaterThan(3)
  expect(ours.pages).toEqual(plain.pages)
  expect(ours.bookmarks).toEqual(plain.bookmarks)
})

test('a preview stops at its limit, and says whether that was all', async () => {
  const shares: number[] = []
  const preview = (mostPages: number) =>
    makePdf({ ...job, mostPages }, (share) => shares.push(share), historyIn(sample))
  const job = jobOf(sample, { vehicles: ['magpie', 'jackal', 'hornet', 'dragonfly'] })
  expect(await preview(4)).toMatchObject({ pages: 4, isWhole: true })
  expect(shares).toEqual([0, 0.25, 0.5, 0.75])
  expect(await preview(2)).toMatchObject({ pages: 2, isWhole: false })
})
