import type { Weight } from './font-metrics'

export const BLACK = '#000000'
export const LABEL_GREY = '#555555'
export const RULE_GREY = '#bbbbbb'
export const TINT = '#eeeeee'

/** In points, as are all lengths on a page. */
export const SMALLEST_TYPE = 7.5

export interface Style {
  weight?: Weight
  size?: number
  color?: string
  /** Extra room after each letter. */
  spacing?: number
  /** As a rolled die is. */
  boxed?: boolean
}

export type Text = string | { text: Text; style: Style } | readonly Text[]

export function styled(text: Text, style: Style): Text {
  return { text, style }
}

export function bold(text: Text, size?: number): Text {
  return styled(text, size ? { weight: 'bold', size } : { weight: 'bold' })
}

export function heavy(text: Text, size: number): Text {
  return styled(text, { weight: 'heavy', size })
}

export function label(text: Text): Text {
  return styled(text, { weight: 'regular', color: LABEL_GREY })
}

/** Our own words may hold `<b>` and `</b>`. What is put in with `${}` is never read as markup. */
export function rich(words: TemplateStringsArray, ...values: (Text | number)[]): Text {
  const parts: Text[] = []
  let isBold = false
  const add = (text: Text): number => parts.push(isBold ? bold(text) : text)
  words.forEach((literal, index) => {
    for (const piece of literal.split(/(<\/?b>)/)) {
      if (piece === '<b>' || piece === '</b>') isBold = piece === '<b>'
      else add(piece)
    }
    const value = values[index] ?? ''
    add(typeof value === 'number' ? String(value) : value)
  })
  return parts
}

/** Leaves out what is empty. */
export function joined(parts: readonly (Text | false | null | undefined)[], separator: string): Text {
  return parts.flatMap((part) => (part ? [separator, part] : [])).slice(1)
}
