import { type ComponentType, type FunctionComponent, lazy } from 'react'

/** Loads one named component of a module on first use. */
export function lazyNamed<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, FunctionComponent<Props>>>,
): ComponentType<Props> {
  return lazy<FunctionComponent<Props>>(async () => ({ default: (await load())[name] }))
}
