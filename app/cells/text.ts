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

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ', rsquo: '’', '#39': "'" }

/** The words of Markdown, HTML or wiki text, without links, emphasis and footnote marks. */
export function withoutMarkup(text: string): string {
  if (!/[<[*_`&~\\]/.test(text)) return text
  return text
    .replace(/<\/(?:p|div|li|h\d|tr)>|<br\s*\/?>/gi, '\n')
    .replace(/<sup>[^<]*<\/sup>|!\[[^[\]]*\]\([^()]*\)|\[\^\w+\]|(?<=\p{L})\[\d+\]/gu, '')
    .replace(
      /<\/?(?:[abipsu]|em|strong|span|div|[uo]l|li|h\d|t[rdh]|table|tbody|img|section|small|code)\b[^<>]*>/gi,
      '',
    )
    .replace(/@\w+\[[^[\]]*\]\{([^{}]*)\}|\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1$2')
    .replace(/\[([^[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])/g, '$1')
    .replace(/(?<![\w*])(\*{1,3}|_{1,3}|`|~~)(?=[^\s*_])(.{0,200}?\S)\1(?![*_])/g, (_, __, words) =>
      withoutMarkup(words),
    )
    .replace(/&(#?\w+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replace(/\\([*_|[\]#.()-])/g, '$1')
    .trim()
}

/** Empty, or one of the ways that data sets say so. */
export function isBlank(text: string): boolean {
  return text.length < 12 && NO_VALUE.test(text)
}
