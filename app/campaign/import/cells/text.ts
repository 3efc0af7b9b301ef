// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
const LIKE_A_FORMULA = /^'*[\s=+\-@＝＋－＠]/
const NO_VALUE = /^(?:|[-‐‑–—−?.]+|#?n\/?a|n\.a\.|nan|null|unknown|undefined|tb[ad])$/i

export function guarded(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text
}

/** A cell without stray spaces, or the apostrophe that `guarded` gave it. */
export function tidied(cell: string): string {
  const trimmed = cell.trim()
  // A line break that ends a note is part of it.
  const text = cell.endsWith('\n') && trimmed ? cell.trimStart() : trimmed
  if (text.startsWith('="')) return /^="([^"]*)"$/.exec(text)?.[1] ?? text
  return text.startsWith("'") && LIKE_A_FORMULA.test(text.slice(1)) ? text.slice(1) : text
}

/** Empty, or one of the ways that data sets say so. */
export function isBlank(text: string): boolean {
  return text.length < 12 && NO_VALUE.test(text)
}
