import type { Silhouette } from '../../encounter/cast'

/** In the order tried: "armored truck" before "truck", "station wagon" before "wagon". */
const WORDS: [Silhouette, string][] = [
  ['armored-truck', 'armou?red (?:truck|van|bus)'],
  ['armored-car', 'armou?red (?:car|personnel carrier)|apc|afv|ifv|half ?track|scout car'],
  ['tank', '(?:grav)?tank(?! truck)|mbt|panzer'],
  ['helicopter', 'heli(?:copter)?|gunship|gyrocopter|autogyro'],
  ['airplane', '(?:air|aero|bi|sea|mono)?plane|jet(?! ski)|glider|airliner|airship|zeppelin|blimp|bomber'],
  [
    'boat',
    '[a-z]*boat|(?:steam|war|long)?ships?|yacht|submarine|submersible|hovercraft|canoe|galley|barge|ferry|jet ski|watercraft|destroyer',
  ],
  ['atv', 'atv|quad(?: bike)?|snowmobile'],
  ['bicycle', 'bicycle|mountain bike|bmx|pushbike'],
  ['motorcycle', 'motor ?(?:cycle|bike)s?|(?:dirt|super|hover)?bike|(?:hover)?cycle|scooter|moped|trike|sidecar'],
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

const PATTERNS = WORDS.map(([silhouette, words]) => ({ silhouette, pattern: new RegExp(`\\b(?:${words})(?![a-z])`) }))
const ANY = new RegExp(`\\b(?:${WORDS.map(([, words]) => words).join('|')})(?![a-z])`)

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
