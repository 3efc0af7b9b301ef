import { type FunctionComponent, type ReactNode, useEffect, useState } from 'react'

/**
 * Loads one named component of a module on first use. It is not `React.lazy`, because Suspense holds a blank for
 * 300 ms once it has shown one, and a file from disk takes a few.
 */
export function lazyNamed<Name extends string, Module extends Record<Name, FunctionComponent<never>>>(
  name: Name,
  load: () => Promise<Module>,
): Module[Name]
export function lazyNamed<Props extends object>(
  name: string,
  load: () => Promise<Record<string, FunctionComponent<Props>>>,
): FunctionComponent<Props> {
  let loaded: FunctionComponent<Props> | undefined
  return function Lazy(props: Props): ReactNode {
    const [{ Loaded, error }, settle] = useState<{ Loaded?: FunctionComponent<Props>; error?: unknown }>({
      Loaded: loaded,
    })
    useEffect(() => {
      if (Loaded) return
      load().then(
        (module) => {
          loaded = module[name]
          settle({ Loaded: loaded })
        },
        (failure: unknown) => settle({ error: failure }),
      )
    }, [Loaded])
    if (error) throw error
    return Loaded && <Loaded {...props} />
  }
}
