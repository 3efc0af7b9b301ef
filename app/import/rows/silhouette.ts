import type { Silhouette } from '../../encounter/cast'
import type { Values } from '../../input/fields'
import type { Survey } from '../columns/survey'

/** In the order tried: "armored truck" before "truck", "station wagon" before "wagon". */
const WORDS: [Silhouette, string][] = [
  ['armored-truck', 'armou?red (?:truck|van|bus)'],
  ['armored-car', 'armou?red (?:car|personnel carrier)|apc|afv|ifv|half ?track|scout car'],
  ['tank', '(?:grav)?tank(?! truck)|mbt|panzer'],
  ['helicopter', 'heli(?:copter)?|gunship|gyrocopter|autogyro'],
  ['airplane', '(?:air|aero|bi|sea|mono)?plane|jet(?! ski)|glider|airliner|airship|zeppelin|blimp|bomber'],
  [
    'boat',
    '[a-z]*boat|(?:steam|war|long)?ship|yacht|submarine|submersible|hovercraft|canoe|galley|barge|ferry|jet ski|watercraft|destroyer',
  ],
  ['atv', 'atv|quad(?: bike)?|snowmobile'],
  ['bicycle', 'bicycle|mountain bike|bmx|pushbike'],
  ['motorcycle', 'motor ?(?:cycle|bike)|(?:dirt|road|super|hover)?bike|(?:hover)?cycle|scooter|moped|trike|sidecar'],
  ['bus', '(?:mini|omni)?bus|motor ?coach|motor ?home|rv'],
  ['semi', 'semi|big rig|tractor trailer|18 wheeler|tanker'],
  ['pickup', 'pick ?up|ute|crew cab'],
  ['van', '(?:mini|camper)?van|mpv|ambulance|people carrier'],
  ['truck', 'truck|lorry|fire engine'],
  ['jeep', 'jeep|suv|4x4|crossover|off ?road(?:er)?|humvee|hummer|land rover|range rover|land cruiser|sport utility'],
  ['buggy', 'buggy|(?:go )?kart|golf cart'],
  ['coupe', 'coup[eé]|roadster|convertible|cabrio(?:let)?|spider|spyder|sports? ?car|muscle car|supercar|sporty'],
  ['hatchback', 'hatch(?:back)?|liftback|subcompact|compact|city car|supermini'],
  ['sedan', 'sedan|saloon|limo(?:usine)?|estate|(?:station|sports?|size|grand) wagon|taxi|(?:ground ?)?car|automobile'],
  ['wagon', 'wagon|stage ?coach|carriage|cart|chariot|sleigh'],
  ['horse', '(?:war ?)?horse|pony|mule|camel|donkey|mount'],
  // Too broad to overrule any word above.
  ['helicopter', 'rotor'],
  ['airplane', 'aircraft'],
]

const PATTERNS = WORDS.map(([silhouette, words]) => ({ silhouette, pattern: new RegExp(`\\b(?:${words})s?(?![a-z])`) }))
const ANY = new RegExp(`\\b(?:${WORDS.map(([, words]) => words).join('|')})s?(?![a-z])`)

/** These words count only in a column of kinds, and not in a name: a Bel Air is a car. */
const BY_AIR = /^(?:air(?:borne)?|aerial|fly(?:ing|er)|vtol|fixed.wing)(?: vehicle)?$/i
const BY_WATER = /^(?:water|sea|naval|marine|aquatic)(?: vehicle)?$/i

/** A maker's "Wagon", "Tank" or "Boat Tail" is still a car. */
const NO_MODEL_OF_CAR = new Set<Silhouette>(['wagon', 'horse', 'tank', 'boat', 'airplane', 'atv'])

/** The kind of vehicle that a name or a description speaks of. */
export function silhouetteIn(text: string, amongCars: boolean = false): Silhouette | undefined {
  const words = text.slice(0, 200).toLowerCase().replace(/[-_]/g, ' ')
  if (!ANY.test(words)) return undefined
  return PATTERNS.find(
    ({ silhouette, pattern }) => !(amongCars && NO_MODEL_OF_CAR.has(silhouette)) && pattern.test(words),
  )?.silhouette
}

/** A column of kinds knows best, unless it only says "car" or "aircraft" and the name says more. */
export function silhouetteOfRow(
  hints: string[],
  { name, description }: Values,
  amongCars: boolean,
): Silhouette | undefined {
  const hinted = hints
    .map((hint) => silhouetteIn(hint.replace(BY_AIR, 'aircraft').replace(BY_WATER, 'boat')))
    .find(Boolean)
  if (hinted !== undefined && hinted !== 'sedan' && hinted !== 'airplane') return hinted
  const named = silhouetteIn(String(name), amongCars || hinted === 'sedan')
  if (hinted === 'airplane') return named === 'helicopter' ? named : hinted
  return named ?? hinted ?? silhouetteIn(String(description ?? ''), amongCars)
}

/** What a grid of other things than cars holds, by its name column, its sheet's name or a figure that only they have. */
export function silhouetteOfGrid({ grid, headings }: Survey, nameColumns: number[]): Silhouette | undefined {
  const titles = [...nameColumns.map((at) => grid.headers[at] ?? ''), grid.title].join(' ')
  const titled = /\b(?:and|cars?)\b|&/i.test(titles) ? undefined : silhouetteIn(titles)
  if (titled) return titled
  if (headings.some((heading) => /^mtow|wingspan|ceiling|stallspeed|rateofclimb/.test(heading))) return 'airplane'
  return headings.some((heading) => /^(?:rake|frontfork)/.test(heading)) ? 'motorcycle' : undefined
}
