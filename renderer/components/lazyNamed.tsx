import { type FunctionComponent, type ReactNode, useEffect, useState } from 'react'

/**
 * Loads one named component of a module on first use. It is not `React.lazy`, because Suspense holds a blank for
 * 300 ms once it has shown one, and a file from disk takes a few.
 */
export function lazyNamed<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, FunctionComponent<Props>>>,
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
