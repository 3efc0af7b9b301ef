import { type ComponentType, type ReactElement, useEffect } from 'react'
import { call, onMenu } from '../bridge'
import { leaving, redo, undo } from '../campaign/edit'
import { useView } from '../campaign/store'
import { ErrorBoundary, lazyNamed, useKeys, useMenu } from '../components'
import { GarageScreen } from '../garage/GarageScreen'
import { Transfers } from '../transfer/Transfers'
import { Navigation, PLACES } from './Navigation'
import { Notices } from './Notices'
import { go, type ScreenName, useScreen } from './route'

/** The Garage is the first thing shown; every other screen loads when it is first opened. */
const SCREENS: Record<ScreenName, ComponentType> = {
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

/** The window while a campaign is open. */
export function Workspace(): ReactElement {
  const screen = useScreen()
  const Screen = SCREENS[screen]
  const name = useView(({ campaign }) => campaign.name)
  useEffect(() => {
    document.title = `${name} – Motorpool`
    return () => {
      document.title = 'Motorpool'
    }
  }, [name])
  useEffect(() => {
    const stops = PLACES.map((place) => onMenu(place.command, () => go(place.screen)))
    return () => {
      for (const stop of stops) stop()
    }
  }, [])
  useMenu('go-backups', () => go('backups'))
  useMenu('close-campaign', () => leaving(() => call('campaign:close')))
  return (
    <div className="app">
      {screen !== 'table' && <Navigation />}
      <main className="app-screen">
        <Notices />
        <ErrorBoundary key={screen}>
          <Screen />
        </ErrorBoundary>
      </main>
      <Transfers />
      {screen !== 'table' && <UndoKeys />}
    </div>
  )
}

/** The chase table has an undo of its own. */
function UndoKeys(): null {
  const canUndo = useView((view) => view.undo !== null)
  const canRedo = useView((view) => view.redo !== null)
  useMenu('undo', undo)
  useMenu('redo', redo)
  useKeys({ 'Mod+Z': canUndo && undo, 'Mod+Shift+Z': canRedo && redo, 'Mod+Y': canRedo && redo })
  return null
}
