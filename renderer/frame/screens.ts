import type { ComponentType } from 'react'
import type { ScreenName } from './route'

/** Each screen loads when it is first opened. */
export const SCREENS: Partial<Record<ScreenName, ComponentType>> = {}
