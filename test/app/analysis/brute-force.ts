import { castOf } from '../../../app/encounter/chase'
import { RuleContext } from '../../../app/encounter/context'
import { perform } from '../../../app/encounter/step'

const ways = new Map()

function waysToRoll(count, sides, total) {
  if (count === 0) return total === 0 ? 1 : 0
  const key = `${count}d${sides}=${total}`
  if (!ways.has(key)) {
    const faces = Array.from({ length: sides }, (_, face) => waysToRoll(count - 1, sides, total - face - 1))
    ways.set(
      key,
      faces.reduce((sum, one) => sum + one),
    )
  }
  return ways.get(key)
}

function totalsOf({ count, sides, reading }, trusted) {
  const totals = new Map()
  for (let total = count; total <= count * sides; total++) {
    const key = trusted && reading ? reading(total) : total
    const same = totals.get(key) ?? { total, chance: 0 }
    totals.set(key, { ...same, chance: same.chance + waysToRoll(count, sides, total) / sides ** count })
  }
  return [...totals.values()]
}

/**
 * The odds the slow and obvious way: every total of every roll, for everyone at once, in the context that play uses. It
 * takes a roll's word for which totals read the same only if `trusts` it. Gives null past `mostPaths`.
 */
export function bruteForce(system, chase, command, { accepts, trusts, mostPaths }) {
  const marginals = { vehicles: {}, people: {} }
  const text = JSON.stringify(chase)
  const waiting = [[]]
  for (let paths = 0; waiting.length > 0; paths++) {
    if (paths + waiting.length > mostPaths) return null
    const path = waiting.pop()
    let rolled = 0
    const roll = (request) => {
      if (rolled === path.length) {
        const [first, ...others] = totalsOf(request, trusts(request))
        waiting.push(...others.map((other) => [...path, other]))
        path.push(first)
      }
      return path[rolled++].total
    }
    const draft = JSON.parse(text)
    perform(system, new RuleContext(draft, { roll, accepts, together: (all, rule) => all.map(rule) }, null), command)
    const probability = path.reduce((product, { chance }) => product * chance, 1)
    for (const [kind, subjects] of Object.entries(castOf(draft))) {
      for (const subject of subjects) add(system, marginals, kind, subject, probability)
    }
  }
  return marginals
}

/** What `play --json` prints, position included, and the nested fields that it leaves out. */
function add({ results }, marginals, kind, subject, probability) {
  const { id, side, driver, passengers, effects, weapons } = subject
  const nested = JSON.stringify([driver, passengers, effects, weapons.map(({ fired }) => fired)])
  const fields = { ...(kind === 'vehicles' ? results.vehicle : results.person)(subject), side, nested }
  marginals[kind][id] ??= {}
  for (const [field, value] of Object.entries(fields)) {
    marginals[kind][id][field] ??= {}
    marginals[kind][id][field][value] = (marginals[kind][id][field][value] ?? 0) + probability
  }
}

/** The same fields of the odds under test. */
export function allMarginalsOf(system, odds) {
  const marginals = { vehicles: {}, people: {} }
  for (const kind of ['vehicles', 'people']) {
    for (const { outcome, probability } of odds[kind].flatMap(({ after }) => after)) {
      add(system, marginals, kind, outcome, probability)
    }
  }
  return marginals
}

/** The rules walk as one the distances of a roll that meets nothing. Here they do not, so that positions can be compared. */
export function withEveryDistance(system) {
  const telling = new WeakSet()
  const wrapped = (rule) => (context, argument) => {
    const { dice } = context
    const roll = dice.roll.bind(dice)
    if (!telling.has(dice)) dice.roll = (one) => roll(one.for === 'distance' ? { ...one, reading: undefined } : one)
    telling.add(dice)
    rule(context, argument)
  }
  const { perform, scenario } = system
  return { ...system, perform: wrapped(perform), scenario: { ...scenario, resolve: wrapped(scenario.resolve) } }
}

/** Each field's chances, by a name such as "people.kit.hp". */
export function distributionsIn(marginals) {
  return new Map(
    ['vehicles', 'people'].flatMap((kind) =>
      Object.entries(marginals[kind] ?? {}).flatMap(([id, fields]) =>
        Object.entries(fields).map(([field, chances]) => [`${kind}.${id}.${field}`, chances]),
      ),
    ),
  )
}

/** Where two sets of odds are further apart than `tolerance`, among the fields that `expected` has. */
export function disagreements(actual, expected, tolerance) {
  const found = distributionsIn(actual)
  return [...distributionsIn(expected)].flatMap(([name, chances]) => {
    const ours = found.get(name) ?? {}
    return Object.keys({ ...ours, ...chances })
      .filter((value) => !(Math.abs((ours[value] ?? 0) - (chances[value] ?? 0)) <= tolerance))
      .map((value) => `${name} = ${value}: ${ours[value]}, not ${chances[value]}`)
  })
}
