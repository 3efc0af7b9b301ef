import { useMemo } from 'react'
import { type Chase, castOf } from '../../app/encounter/chase'
import { type Names, namesIn } from '../../app/encounter/log'

/** The same function until a name changes, so that the log is not told again at every step. */
export function useNames(chase: Chase): Names {
  const { vehicles, people } = castOf(chase)
  const roster = [...vehicles, ...people].map(({ id, name }) => id + name).join('\n')
  // biome-ignore lint/correctness/useExhaustiveDependencies: the roster is all that the names depend on.
  return useMemo(() => namesIn(chase), [roster])
}
