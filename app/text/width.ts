/** The letters of Fira Sans Condensed by their width in its wider weight, rounded up, for type of size 1. */
const LETTERS_BY_WIDTH: [number, string][] = [
  [0.25, " !',.:;·’"],
  [0.3, '()IJ[]ijl{}'],
  [0.4, '`f|-rt'],
  [0.45, '"*17?Fcsz'],
  [0.5, '$+/235<=>ELTZ\\_agvxy~×−'],
  [0.55, '#04689ACPSVXY^bdehknopqu'],
  [0.65, 'BDGKNRUHOQ'],
  [0.8, '&w…M%Wm'],
]
const WIDTHS = new Map(LETTERS_BY_WIDTH.flatMap(([width, letters]) => [...letters].map((letter) => [letter, width])))

function letterWidth(letter: string): number {
  const known = WIDTHS.get(letter) ?? WIDTHS.get(letter.normalize('NFD').charAt(0))
  if (known) return known
  return /\p{Ll}/u.test(letter) ? 0.7 : /\p{Lu}/u.test(letter) ? 0.9 : 1.25
}

/** Room enough for the text in the condensed face, so that pictures can be laid out where no font is at hand. */
export function roughWidth(text: string, size: number): number {
  let width = 0
  for (const letter of text) width += letterWidth(letter)
  return Math.ceil(width * size)
}

/** The text, cut short with an ellipsis if it is wider than `width`. */
export function cutToWidth(text: string, size: number, width: number): string {
  if (roughWidth(text, size) <= width) return text
  let kept = ''
  for (const letter of text) {
    if (roughWidth(`${kept}${letter}…`, size) > width) break
    kept += letter
  }
  return `${kept.trimEnd()}…`
}
