import { useEffect, useEffectEvent } from 'react'
import { isPressed, typedKey } from './shortcut'

type KeyMap = Record<string, ((event: KeyboardEvent) => void) | false | undefined>

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])'

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TYPING)
}

/** For a key that takes a step: holding it down does not take another. */
export function oncePerPress(act: () => unknown): (event: KeyboardEvent) => void {
  return ({ repeat }) => {
    if (!repeat) act()
  }
}

/** Whether the focused control has its own use for this key. */
function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event
  if (!(target instanceof Element)) return false
  if (event.ctrlKey || event.metaKey)
    return isTyping(target) && /^([acvxyz]|Arrow.*|Backspace|Delete)$/i.test(typedKey(event))
  // The button that led to this screen has the focus still, and nothing more to do.
  if (target.matches('[aria-current=page]')) return false
  if (key === 'Enter' || key === ' ') return target.matches('button, a, summary, input, select, textarea')
  if (key.startsWith('Arrow') && target.closest('input, .detail-pane, .side-pane')) return true
  return key !== 'Escape' && isTyping(target)
}

/** Window-wide shortcuts, as `{ d: drive, 'Mod+Z': undo }`. Fields, open dialogs and menus keep their own keys. */
export function useKeys(keys: KeyMap): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (event.defaultPrevented || belongsToControl(event)) return
    if (document.querySelector('dialog:modal, [role=menu]:popover-open')) return
    for (const [shortcut, act] of Object.entries(keys)) {
      if (!act || !isPressed(shortcut, event)) continue
      event.preventDefault()
      act(event)
      return
    }
  })
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])
}
