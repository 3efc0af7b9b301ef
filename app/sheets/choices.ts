export const PAPERS = ['a4', 'letter'] as const
export type Paper = (typeof PAPERS)[number]

export const MARKINGS = ['current', 'clean', 'blank'] as const
export type Marking = (typeof MARKINGS)[number]

export const LAYOUTS = ['sheet', 'half-sheet', 'cards', 'screen', 'roadbook', 'pack', 'recap', 'report'] as const
export type Layout = (typeof LAYOUTS)[number]

export const LAYOUT_NAMES: Record<Layout, string> = {
  sheet: 'Record sheets',
  'half-sheet': 'Half-page sheets',
  cards: 'Cards',
  screen: 'Game master’s screen',
  roadbook: 'Road book',
  pack: 'Game-night pack',
  recap: 'Recap',
  report: 'After-action report',
}

/** What a pack holds only when it is asked for. */
export const EXTRAS = ['sheets', 'cards', 'rule-cards'] as const
export type Extra = (typeof EXTRAS)[number]

export function isOfClosedEncounter(layout: Layout): boolean {
  return layout === 'recap' || layout === 'report'
}

export function isOfEncounter(layout: Layout): boolean {
  return layout === 'roadbook' || layout === 'pack' || isOfClosedEncounter(layout)
}

const LETTER_COUNTRIES = 'US CA MX PR PH CL CO VE CR GT PA SV NI BZ'.split(' ')

/** The paper that is sold where this locale is spoken: "en-US", or "en_US.UTF-8". */
export function paperFor(locale: string): Paper {
  return LETTER_COUNTRIES.includes(/[-_]([A-Z]{2})\b/.exec(locale)?.[1] ?? '') ? 'letter' : 'a4'
}
