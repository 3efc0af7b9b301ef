export interface ShortcutGroup {
  title: string
  /** What it does, and its keys as `useKeys` takes them. */
  shortcuts: [string, ...string[]][]
}

/** The list shown on `?`. */
export const SHORTCUTS: ShortcutGroup[] = [
  {
    title: 'Everywhere',
    shortcuts: [
      ['This list', '?'],
      ['Go to a screen, from first to last', 'Mod+1', 'Mod+7'],
      ['Undo', 'Mod+Z'],
      ['Redo', 'Mod+Shift+Z', 'Mod+Y'],
      ['Search', '/'],
      ['Open a campaign', 'Mod+O'],
      ['Import', 'Mod+I'],
      ['Export', 'Mod+E'],
      ['Print', 'Mod+P'],
      ['Player window', 'Mod+Shift+P'],
    ],
  },
  {
    title: 'Garage, People and Crews',
    shortcuts: [
      ['Previous, next', 'ArrowUp', 'ArrowDown'],
      ['New', 'n'],
      ['Record damage or an injury', 'd'],
      ['Repair or heal', 'r'],
      ['Duplicate', 'Mod+D'],
      ['Delete, with the list in focus', 'Delete'],
      ['Take back what you are typing', 'Escape'],
    ],
  },
  {
    title: 'Encounters',
    shortcuts: [
      ['New', 'n'],
      ['Add to the cast', 'a'],
      ['Add a gang', 'g'],
      ['Add a cue', 'c'],
      ['Add a thing to the route', 't'],
      ['Simulate', 's'],
      ['Start or resume', 'Enter'],
      ['Duplicate', 'Mod+D'],
    ],
  },
  {
    title: 'At the table',
    shortcuts: [
      ['Take the action shown', 'Enter'],
      ['Play on to the next player', 'Space'],
      ['Next turn; skip a cue', 'n'],
      ['End the round', 'e'],
      ['Act out of turn', 'ArrowUp', 'ArrowDown'],
      ['Retype the last die', 'Backspace'],
      ['Abandon the action', 'Escape'],
      ['Answer yes, or no', 'y', 'n'],
      ['Play this turn by tactics', 'z'],
      ['Choose tactics and simulate', 's'],
      ['Show or hide the odds', '%'],
      ['Who rolls real dice', 'k'],
      ['Change anything', 'g'],
      ['Bring in a vehicle or person', 'b'],
      ['Add a note', 'o'],
      ['Draw a complication', '!'],
      ['Player window and what it shows', 'j'],
      ['End the chase', 'Mod+Enter'],
      ['Rules and house rules', 'h'],
    ],
  },
  {
    title: 'A gang’s turn, and a cue',
    shortcuts: [
      ['The gang’s order', 'q'],
      ['Its target', 't'],
      ['Play one member by hand', 'u'],
      ['Break off, or rally', 'm'],
      ['Put the cue off for a round', 'l'],
    ],
  },
]
