export type Weight = 'regular' | 'bold' | 'heavy'

/** Text that one font can print. */
export interface Run {
  font: string
  text: string
}

/** What a page needs to know of the fonts. Lengths are for type of 1 pt. */
export interface FontMetrics {
  /** pdfmake has no font fallback, so text is split wherever it needs another font. */
  runs(text: string, weight: Weight): Run[]
  width(run: Run): number
  ascent(font: string): number
}
