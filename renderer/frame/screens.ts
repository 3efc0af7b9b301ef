import type { ComponentType } from 'react'
import { lazyNamed } from '../components/lazyNamed'
import type { ScreenName } from './route'

/** Each screen loads when it is first opened. */
export const SCREENS: Partial<Record<ScreenName, ComponentType>> = {
  table: lazyNamed('TableScreen', () => import('../table/TableScreen')),
}
