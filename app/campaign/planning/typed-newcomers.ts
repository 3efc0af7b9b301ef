import type { Person, Weapon } from '../../encounter/cast'
import type { Chase } from '../../encounter/chase'
import type { Tactic } from '../../encounter/tactics'
import { FIT, fitTo, foldText, matcher } from '../../text/search'

// Reads what is typed to add to a cast: "6 dirt bikes, raiders, crossbows, harass the Rig".

/** Enough of a plural to find its singular by. */
function stem(words: string): string {
  return words.trim().replace(/(?<=..)(ie|e)?s$/i, '')
}

/** "3 police cruisers" asks for three of whatever "police cruiser" finds. What follows a comma describes a gang. */
export function readWanted(typed: string): { count: number; sought: string; details: string[] } {
  const [, number, things] = /^\s*([1-9]\d?)\s*[x×]?\s+(.*)$/.exec(typed) ?? []
  if (things === undefined) return { count: 1, sought: typed, details: [] }
  const [first = '', ...details] = things.split(',').map((part) => part.trim())
  return { count: Number(number), sought: stem(first), details: details.filter(Boolean) }
}

export interface GangDetails {
  name?: string
  crew?: Person
  weapon?: Weapon
  order?: string
  target?: string
  /** The details that were not understood, which the dialog names. */
  unread: string[]
}

interface Stock {
  people: readonly Person[]
  weapons: readonly Weapon[]
  orders: Record<string, Tactic>
  chase: Chase
}

/** Each detail is an order with its target, a kind of person, or a weapon. The first that is none of these is a name. */
export function readDetails(details: readonly string[], { people, weapons, orders, chase }: Stock): GangDetails {
  const read: GangDetails = { unread: [] }
  for (const detail of details) {
    const words = wordsOf(detail)
    const order = mostAlike(words, Object.entries(orders), ([, { name }]) => name)?.[0]
    const target = mostAlike(words.slice(1), chase.vehicles, ({ name }) => name)?.id
    const [crew, weapon] = [nearest(people, detail), nearest(weapons, detail)]
    if (crew && !read.crew) read.crew = crew
    else if (weapon && !read.weapon) read.weapon = weapon
    else if (order || target) Object.assign(read, order && { order }, target && { target })
    else if (read.name === undefined) read.name = detail
    else read.unread.push(detail)
  }
  return read
}

function wordsOf(text: string): string[] {
  const words = foldText(text).split(/[^\p{L}\p{N}]+/u)
  return words.filter((word) => word && !['the', 'to', 'a', 'and', 'at'].includes(word)).map(stem)
}

/** The first of those whose name shares most words with `words`, if any shares one. */
function mostAlike<T>(words: readonly string[], things: readonly T[], nameOf: (thing: T) => string): T | undefined {
  const shared = (thing: T): number => wordsOf(nameOf(thing)).filter((word) => words.includes(word)).length
  return things.filter(shared).sort((one, other) => shared(other) - shared(one))[0]
}

function nearest<T extends { name: string }>(things: readonly T[], typed: string): T | undefined {
  const [matches, distance] = [matcher(stem(typed)), fitTo(stem(typed))]
  // "Irons" is a gang, and "irons" are tire irons.
  const furthest = /^\p{Lu}/u.test(typed) ? FIT.startOfName : FIT.wordsOfName
  const far = ({ name }: T): number => distance(foldText(name), '')
  return things
    .filter((thing) => matches(foldText(thing.name)) && far(thing) <= furthest)
    .sort((one, other) => far(one) - far(other))[0]
}
