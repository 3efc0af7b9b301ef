import type { ComponentType } from 'react'
import { lazyNamed } from '../components/lazyNamed'
import { GarageScreen } from '../garage/GarageScreen'
import type { ScreenName } from './route'

/** The Garage is the first thing shown; every other screen loads when it is first opened. */
export const SCREENS: Record<ScreenName, ComponentType> = {
  garage: GarageScreen,
  people: lazyNamed('PeopleScreen', () => import('../people/PeopleScreen')),
  crews: lazyNamed('CrewsScreen', () => import('../crews/CrewsScreen')),
  history: lazyNamed('HistoryScreen', () => import('../history/HistoryScreen')),
  backups: lazyNamed('BackupsScreen', () => import('../backups/BackupsScreen')),
  encounters: lazyNamed('EncountersScreen', () => import('../encounters/EncountersScreen')),
  print: lazyNamed('PrintScreen', () => import('../print/PrintScreen')),
  rules: lazyNamed('RulesScreen', () => import('../rules/RulesScreen')),
  table: lazyNamed('TableScreen', () => import('../table/TableScreen')),
}
