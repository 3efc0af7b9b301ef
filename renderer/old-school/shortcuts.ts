import type { ShortcutGroup } from '../frame/shortcuts'

export const shortcuts: ShortcutGroup = {
  title: 'An Old School turn',
  shortcuts: [
    ['Drive', 'd'],
    ['Slower, faster; with Shift, to the next speed that matters', 'ArrowLeft', 'ArrowRight'],
    ['Type a speed', '0', '9'],
    ['Take a fork, or keep to the main road', 'f'],
    ['Ram; right the vehicle', 'r'],
    ['Push it into something', 'p'],
    ['Both ram each other', 'm'],
    ['Attack', 'a'],
    ['Next weapon', 'q'],
    ['Next target; with Shift, the one before', 't'],
    ['Next aim, or impact', 'i'],
    ['It crosses the line of fire', 'x'],
    ['Change the modifier', '+', '-'],
    ['Stunts: turn around, board, climb, shake off, drop; again for the next', 'v'],
    ['Drive check', 'c'],
    ['Take the wheel', 'w'],
    ['Who in a crowd', 'u'],
  ],
}
