/** A shortcut is a key name with optional modifiers: "d", "?", "ArrowUp", "Mod+Shift+Z". Mod is Ctrl, or Cmd on a Mac. */

const isMac = navigator.userAgent.includes('Macintosh')

const LABELS: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  Escape: 'Esc',
  Delete: isMac ? '⌫' : 'Del',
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

const OTHER_ALPHABET = /^[^\p{Script=Latin}\p{Script=Common}]/u
/** Greek and Hebrew keyboards have punctuation on these two letters' keys. */
const PUNCTUATION_ON: Record<string, string> = { KeyQ: ';:/', KeyW: "'" }

/** What was typed, in lower case. On a keyboard for another alphabet, it is the English letter on the same key. */
export function typedKey({ key, code }: KeyboardEvent): string {
  const isForeign = OTHER_ALPHABET.test(key) || PUNCTUATION_ON[code]?.includes(key)
  return (isForeign && code.startsWith('Key') ? code.slice(3) : key).toLowerCase()
}

function isKey(name: string, event: KeyboardEvent): boolean {
  if (name === 'Space') return event.key === ' '
  // The key marked "delete" on a Mac laptop sends Backspace.
  if (name === 'Delete' && isMac && event.key === 'Backspace') return true
  return name === event.key || name.toLowerCase() === typedKey(event)
}

export function isPressed(shortcut: string, event: KeyboardEvent): boolean {
  const modifiers = parts(shortcut)
  const key = modifiers.pop() ?? ''
  // Which symbols and digits need Shift depends on the keyboard layout.
  const shiftMatters = /^[a-z]/i.test(key)
  return (
    isKey(key, event) &&
    (isMac ? event.metaKey : event.ctrlKey) === modifiers.includes('Mod') &&
    event.altKey === modifiers.includes('Alt') &&
    (!shiftMatters || event.shiftKey === modifiers.includes('Shift'))
  )
}

/** While Japanese, Chinese or Korean is being composed, Enter, Escape and the arrows belong to the input method. */
export function ignoreComposingKeys(): void {
  addEventListener('keydown', (event) => event.isComposing && event.stopImmediatePropagation(), { capture: true })
}
