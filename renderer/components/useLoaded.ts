import { useEffect, useState } from 'react'

const loaded = new WeakMap<() => Promise<unknown>, unknown>()

/** What a loader gives, once it has. Each loader is run for its first use only, so pass one that does not change. */
export function useLoaded<T>(load: () => Promise<T>): T | undefined {
  const [{ error }, settle] = useState<{ error?: unknown }>({})
  const value = loaded.get(load) as T | undefined
  useEffect(() => {
    if (value !== undefined) return
    load().then(
      (result) => {
        loaded.set(load, result)
        settle({})
      },
      (failure: unknown) => settle({ error: failure }),
    )
  }, [load, value])
  if (error) throw error
  return value
}
