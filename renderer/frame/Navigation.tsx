import './Navigation.css'
import { BookOpen, Clock, type LucideIcon, Printer, Road, User, Users, Warehouse } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import type { MenuCommand } from '../../app/ipc/desktop'
import { Logo } from '../components/Logo'
import { useMenu } from '../components/useMenu'
import { PausedChase } from './PausedChase'
import { go, type ScreenName, useScreen } from './route'

export const PLACES: readonly { screen: ScreenName; command: MenuCommand; label: string; icon: LucideIcon }[] = [
  { screen: 'garage', command: 'go-garage', label: 'Garage', icon: Warehouse },
  { screen: 'people', command: 'go-people', label: 'People', icon: User },
  { screen: 'crews', command: 'go-crews', label: 'Crews', icon: Users },
  { screen: 'encounters', command: 'go-encounters', label: 'Encounters', icon: Road },
  { screen: 'history', command: 'go-history', label: 'History', icon: Clock },
  { screen: 'print', command: 'go-print', label: 'Print', icon: Printer },
  { screen: 'rules', command: 'go-house-rules', label: 'House rules', icon: BookOpen },
]

export function Navigation({ children }: { children?: ReactNode }): ReactElement {
  const current = useScreen()
  // A screen that has something to print answers in its place.
  useMenu('print', () => go('print'))
  return (
    <nav className="navigation" aria-label="Screens">
      <p className="navigation-brand">
        <Logo />
        <span>Motorpool</span>
      </p>
      {PLACES.map(({ screen, label, icon: Icon }) => (
        <button
          key={screen}
          type="button"
          className="navigation-place"
          aria-current={screen === current ? 'page' : undefined}
          aria-label={label}
          onClick={() => go(screen)}
        >
          <Icon size={20} strokeWidth={1.8} />
          <span>{label}</span>
        </button>
      ))}
      <PausedChase />
      {children}
    </nav>
  )
}
