import { RuleContext } from '../../../app/encounter/context'
import { perform } from '../../../app/encounter/step'
import { resultsOf } from '../../../app/scripts/script'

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
 * The odds the slow and obvious way: every total of every roll, for everyone at once, at the table that play uses. It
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
    add(
      marginals,
      resultsOf(system, draft),
      path.reduce((product, { chance }) => product * chance, 1),
    )
  }
  return marginals
}

function add(marginals, results, probability) {
  for (const kind of ['vehicles', 'people']) {
    for (const [id, { position: _, ...fields }] of Object.entries(results[kind])) {
      for (const [field, value] of Object.entries(fields)) {
        marginals[kind][id] ??= {}
        marginals[kind][id][field] ??= {}
        marginals[kind][id][field][value] = (marginals[kind][id][field][value] ?? 0) + probability
      }
    }
  }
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
