import './Menu.css'
import { ChevronDown } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, useId, useRef, useState } from 'react'
import { Button, type ButtonProps, Key } from './Button'

export interface MenuItem {
  label: string
  onSelect: () => void
  shortcut?: string
  disabled?: boolean
  danger?: boolean
  /** Marks the item as one of a set of choices. */
  checked?: boolean
  /** Draws a rule above the item. */
  separated?: boolean
}

interface MenuProps extends Pick<ButtonProps, 'variant' | 'icon' | 'className' | 'aria-label'> {
  /** Without a label the button shows its icon alone, and needs an `aria-label`. */
  label?: string
  items: readonly (MenuItem | false | undefined)[]
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')]
  const at = items.findIndex((item) => item.matches(':focus'))
  const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key]
  if (event.key === 'Tab') event.currentTarget.hidePopover()
  if (to === undefined) return
  event.preventDefault()
  items.at(to)?.focus()
}

function focusFirst(item: HTMLElement | null): void {
  item?.querySelector<HTMLElement>('button:enabled')?.focus()
}

export function Menu({ label, items, ...button }: MenuProps): ReactElement {
  const id = useId()
  const menu = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button {...button} popoverTarget={id} aria-haspopup="menu" aria-expanded={open}>
        {label && (
          <>
            {label}
            <ChevronDown size={16} />
          </>
        )}
      </Button>
      <div
        ref={menu}
        id={id}
        className="menu"
        role="menu"
        popover="auto"
        aria-label={label ?? button['aria-label']}
        onKeyDown={moveFocus}
        onToggle={(event) => {
          setOpen(event.newState === 'open')
          if (event.newState === 'open') focusFirst(menu.current)
        }}
      >
        {items.map(
          (item, place) =>
            item && (
              <button
                // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and an absent item keeps its place.
                key={place}
                type="button"
                {...(item.checked === undefined
                  ? { role: 'menuitem' }
                  : { role: 'menuitemradio', 'aria-checked': item.checked })}
                className={`${item.danger ? 'tone-harm' : ''} ${item.separated ? 'menu-separated' : ''}`}
                disabled={item.disabled}
                onClick={() => {
                  menu.current?.hidePopover()
                  item.onSelect()
                }}
              >
                <span className="clip">{item.label}</span>
                {item.shortcut && <Key shortcut={item.shortcut} decorative />}
              </button>
            ),
        )}
      </div>
    </>
  )
}
