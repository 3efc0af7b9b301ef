import type { FunctionComponent, ReactNode } from 'react'
import { useLoaded } from './useLoaded'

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
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once a component, as its module loads.
  return function Lazy(props: Props): ReactNode {
    const Loaded = useLoaded(load)?.[name]
    return Loaded && <Loaded {...props} />
  }
}
