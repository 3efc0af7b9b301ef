import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { ariaShortcut, keyLabel } from './shortcut'
import './Button.css'

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'filled' | 'quiet' | 'link'
  /** Shows a key cap. The screen binds the key itself, with `useKeys`. */
  shortcut?: string
  /** A button with an icon alone needs an `aria-label`. */
  icon?: LucideIcon
}

export function Button({
  variant = 'plain',
  shortcut,
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`button button-${variant} ${children ? '' : 'button-icon'} ${className}`}
      aria-keyshortcuts={shortcut && ariaShortcut(shortcut)}
      title={rest['aria-label']}
      {...rest}
    >
      {Icon && <Icon size={16} />}
      {children}
      {shortcut && <Key shortcut={shortcut} decorative />}
    </button>
  )
}

export function LinkButton(props: ButtonProps): ReactElement {
  return <Button variant="link" {...props} />
}

/** A name that opens what it names. */
export function NameLink({ className = '', ...rest }: ComponentProps<'button'>): ReactElement {
  return <button type="button" className={`name-link ${className}`} {...rest} />
}

/** A key cap. `shortcut` is written as `useKeys` takes it: "d", "Enter", "Mod+Z". */
export function Key({ shortcut, decorative }: { shortcut: string; decorative?: boolean }): ReactElement {
  return (
    <kbd className="key" aria-hidden={decorative}>
      {keyLabel(shortcut)}
    </kbd>
  )
}
