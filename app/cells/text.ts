// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
const LIKE_A_FORMULA = /^'*[\s=+\-@＝＋－＠]/
const NO_VALUE = /^(?:|[-‐‑–—−?.]+|#?n\/?a|n\.a\.|nan|null|unknown|undefined|no data|tb[ad])$/i

/** Text as a cell that no spreadsheet runs, and that `tidied` gives back exactly. */
export function guarded(text: string): string {
  if (/\s'*$/.test(text)) return `'${text}'`
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text
}

/** A cell without stray spaces, or the apostrophes that `guarded` gave it. */
export function tidied(cell: string): string {
  const text = cell.trim()
  if (text.startsWith("'") && /\s'+$/.test(text)) return text.slice(1, -1)
  if (text.startsWith('="')) return /^="([^"]*)"$/.exec(text)?.[1] ?? text
  return text.startsWith("'") && LIKE_A_FORMULA.test(text.slice(1)) ? text.slice(1) : text
}

/** Empty, or one of the ways that data sets say so. */
export function isBlank(text: string): boolean {
  return text.length < 12 && NO_VALUE.test(text)
}
