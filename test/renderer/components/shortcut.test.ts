import { afterEach, expect, test, vi } from 'vitest'

async function pressedOn(userAgent: string) {
  vi.resetModules()
  vi.stubGlobal('navigator', { userAgent })
  const { isPressed } = await import('../../../renderer/components/shortcut')
  const none = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false }
  return (shortcut, key, code, held = {}) => isPressed(shortcut, { key, code, ...none, ...held })
}

afterEach(() => vi.unstubAllGlobals())

test.each([
  ['Russian', 'k', 'л', 'KeyK'],
  ['Russian', 'Shift+t', 'Е', 'KeyT', { shiftKey: true }],
  ['Russian', 'Mod+Z', 'я', 'KeyZ', { ctrlKey: true }],
  ['Russian', '?', '?', 'Digit7', { shiftKey: true }],
  ['Greek', 'y', 'υ', 'KeyY'],
  ['Greek', 'q', ';', 'KeyQ'],
  ['Hebrew', 'n', 'מ', 'KeyN'],
  ['Hebrew', 'q', '/', 'KeyQ'],
  ['Hebrew', '/', '/', 'KeyQ'],
  ['Hebrew', 'w', "'", 'KeyW'],
  ['Thai', 'y', 'ั', 'KeyY'],
  ['German', 'z', 'z', 'KeyY'],
  ['French', 'a', 'a', 'KeyQ'],
])('on a %s keyboard, %s is pressed by “%s”', async (_layout, ...press) => {
  expect((await pressedOn('Windows'))(...press)).toBe(true)
})

test.each([
  ['German', 'y', 'z', 'KeyY'],
  ['German', 'm', 'µ', 'KeyM'],
  ['French', 'm', ',', 'KeyM'],
  ['Dvorak', 'e', '.', 'KeyE'],
  ['Russian', 'k', 'л', 'KeyK', { ctrlKey: true }],
])('on a %s keyboard, %s is not pressed by “%s”', async (_layout, ...press) => {
  expect((await pressedOn('Windows'))(...press)).toBe(false)
})

test('Backspace deletes on a Mac only, and is still Backspace there', async () => {
  const onMac = await pressedOn('Macintosh')
  expect([onMac('Delete', 'Backspace', 'Backspace'), onMac('Backspace', 'Backspace', 'Backspace')]).toEqual([
    true,
    true,
  ])
  expect((await pressedOn('Windows'))('Delete', 'Backspace', 'Backspace')).toBe(false)
})
