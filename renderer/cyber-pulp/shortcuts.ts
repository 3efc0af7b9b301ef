import type { ShortcutGroup } from '../frame/shortcuts'

export const shortcuts: ShortcutGroup = {
  title: 'A Cyber-Pulp turn',
  shortcuts: [
    ['Evade', 'v'],
    ['Block', 'l'],
    ['Count it as faster, equal or slower', 'p'],
    ['Detect', 'd'],
    ['Attack', 'a'],
    ['Next weapon', 'q'],
    ['Next target; with Shift, the one before', 't'],
    ['Next aim', 'i'],
    ['Who acts', 'w'],
    ['Change the modifier or the DC', '+', '-'],
    ['Check or save', 'c'],
    ['A stunt of the player’s own', 'f'],
    ['Stop or start', 'm'],
    ['Overrule a refusal', 'x'],
  ],
}
