/** A shortcut is a key name with optional modifiers: "d", "?", "ArrowUp", "Mod+Shift+Z". Mod is Ctrl, or Cmd on a Mac. */

const isMac = navigator.userAgent.includes('Macintosh')

const LABELS: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  Escape: 'Esc',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
}

function parts(shortcut: string): string[] {
  return shortcut.split(/\+(?=.)/)
}

export function keyLabel(shortcut: string): string {
  return parts(shortcut)
    .map((part) => LABELS[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join(' ')
}

export function ariaShortcut(shortcut: string): string {
  return shortcut.replace('Mod', isMac ? 'Meta' : 'Control')
}

export function isPressed(shortcut: string, event: KeyboardEvent): boolean {
  const modifiers = parts(shortcut)
  const key = modifiers.pop() ?? ''
  // Which symbols and digits need Shift depends on the keyboard layout.
  const shiftMatters = /^[a-z]/i.test(key)
  return (
    (event.key === ' ' ? 'space' : event.key.toLowerCase()) === key.toLowerCase() &&
    (isMac ? event.metaKey : event.ctrlKey) === modifiers.includes('Mod') &&
    event.altKey === modifiers.includes('Alt') &&
    (!shiftMatters || event.shiftKey === modifiers.includes('Shift'))
  )
}
