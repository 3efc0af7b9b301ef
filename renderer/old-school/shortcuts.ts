import type { ShortcutGroup } from '../frame/shortcuts'

export const shortcuts: ShortcutGroup = {
  title: 'An Old School turn',
  shortcuts: [
    ['Drive', 'd'],
    ['Slower, faster; with Shift, by band', 'ArrowLeft', 'ArrowRight'],
    ['Type a speed', '0', '9'],
    ['Ram; right the vehicle', 'r'],
    ['Push it into something', 'p'],
    ['Both ram each other', 'm'],
    ['Attack', 'a'],
    ['Next weapon', 'q'],
    ['Next target; with Shift, the one before', 't'],
    ['Next aim, or impact', 'i'],
    ['It crosses the line of fire', 'x'],
    ['Change the modifier', '+', '-'],
    ['Drive check', 'c'],
    ['Take the wheel', 'w'],
    ['Who in a crowd', 'u'],
  ],
}
