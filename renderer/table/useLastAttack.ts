import { useState } from 'react'
import type * as z from 'zod'
import { useTable } from './context'

/** People tend to do what they did last round. */
export function useLastAttack<A>(schema: z.ZodType<A>, attacker: string): A | undefined {
  const { history } = useTable()
  const [last] = useState(() => {
    const step = history().findLast(
      ({ command }) => command.do === 'attack' && Reflect.get(command, 'attacker') === attacker,
    )
    return schema.safeParse(step?.command).data
  })
  return last
}
