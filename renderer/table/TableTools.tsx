import { Dices } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import type { PlayView } from '../../app/campaign/view'
import type { Names } from '../../app/encounter/log'
import type { Actor } from '../../app/encounter/system'
import { TacticsMenu } from '../analysis/TacticsMenu'
import { ariaShortcut, Button, lazyNamed, Menu, oncePerPress, useKeys } from '../components'
import { useComplicationTables } from '../encounters/complication-tables'
import { PlayerDialog } from '../player/PlayerDialog'
import { RulesDialog } from '../rules/RulesDialog'
import type { Board } from './board'
import { CallsDialog } from './calls/CallsDialog'
import { NoteDialog } from './calls/NoteDialog'
import { useTable } from './context'
import { DiceDialog } from './DiceDialog'
import { SINGLE_CLICKS } from './focus'
import { UndoButtons } from './UndoButtons'

interface TableToolsProps {
  board: Board
  playView: PlayView
  names: Names
  actor: Actor | undefined
  /** The rule that the log or a prompt has asked to show. */
  rule: string | null
  onCloseRule: () => void
  /** The dialog that is open. */
  tool: Tool | null
  onTool: (tool: Tool | null) => void
}

export type Tool = 'calls' | 'note' | 'dice' | 'bring-in' | 'player' | 'complications' | 'end'

const BringIn = lazyNamed('BringIn', () => import('../encounters/AddToCast'))
const ComplicationsDialog = lazyNamed('ComplicationsDialog', () => import('../encounters/ComplicationsDialog'))
const EndChase = lazyNamed('EndChase', () => import('../encounters/EndChase'))

/** The header's buttons, and the dialogs behind them. */
export function TableTools(props: TableToolsProps): ReactElement {
  const { board, playView, names, actor, rule, onCloseRule, tool, onTool } = props
  const { system, chase, act, attempt, showRule } = useTable()
  const { steps, cursor, pause, rollers } = playView.game.play
  const close = (): void => onTool(null)
  const open = (wanted: Tool) => (): void => onTool(wanted)
  const mayRetype = !pause && Boolean(steps[cursor - 1]?.replies.length)
  const retype = (): unknown => act({ type: 'takeBack' })
  const endRound = (): unknown => attempt({ do: 'endRound' })
  const idle = pause === null
  const mayEnd = idle && playView.state === 'running'
  // The table that was last drawn from is used again for as long as the chase stays open.
  const [tableName, setTableName] = useState<string>()
  const tables = useComplicationTables()
  const table =
    tables.find(({ name }) => name === tableName) ?? tables.find(({ setting }) => setting === chase.surroundings)
  const draw = (from = table?.draw): unknown => attempt({ do: 'complication', from })

  useKeys({
    '!': idle && oncePerPress(draw),
    Backspace: mayRetype && oncePerPress(retype),
    e: idle && oncePerPress(endRound),
    g: idle && open('calls'),
    o: idle && open('note'),
    b: idle && open('bring-in'),
    k: open('dice'),
    j: open('player'),
    'Mod+Enter': mayEnd && open('end'),
    h: () => showRule(''),
  })

  return (
    <>
      <UndoButtons play={playView.game.play} names={names} />
      <Button variant="filled" shortcut="e" disabled={!idle} {...SINGLE_CLICKS} onClick={endRound}>
        End round
      </Button>
      <Button variant="filled" icon={Dices} shortcut="k" onClick={open('dice')}>
        Dice
      </Button>
      <TacticsMenu encounterId={playView.id} idle={idle} />
      <Menu
        variant="filled"
        label="Game master"
        items={[
          { label: 'Change anything…', shortcut: 'g', disabled: !idle, onSelect: open('calls') },
          { label: 'Bring in a vehicle or person…', shortcut: 'b', disabled: !idle, onSelect: open('bring-in') },
          { label: 'Add a note…', shortcut: 'o', disabled: !idle, onSelect: open('note') },
          { label: 'Draw a complication', shortcut: '!', disabled: !idle, separated: true, onSelect: () => draw() },
          { label: 'Complications…', disabled: !idle, onSelect: open('complications') },
          {
            separated: true,
            label: 'Retype the last die',
            shortcut: 'Backspace',
            disabled: !mayRetype,
            onSelect: retype,
          },
          { label: 'Rules and house rules', shortcut: 'h', onSelect: () => showRule('') },
          { label: 'Player window…', shortcut: 'j', onSelect: open('player') },
        ]}
      />
      <Button variant="filled" aria-keyshortcuts={ariaShortcut('Mod+Enter')} disabled={!mayEnd} onClick={open('end')}>
        End chase
      </Button>
      {tool === 'bring-in' && <BringIn encounterId={playView.id} onClose={close} />}
      {tool === 'complications' && (
        <ComplicationsDialog
          first={table?.name}
          onDraw={(chosen, entries) => {
            setTableName(chosen.name)
            close()
            draw(entries ?? chosen.draw)
          }}
          onClose={close}
        />
      )}
      {tool === 'player' && <PlayerDialog onClose={close} />}
      {tool === 'end' && <EndChase encounterId={playView.id} onClose={close} />}
      {rule !== null && (
        <RulesDialog
          system={system}
          rulings={chase.rulings}
          rule={rule}
          scope={
            idle
              ? 'A change here is a step of this chase, and can be undone. The campaign’s house rules stay as they are.'
              : 'The switches can be changed once the waiting roll is answered.'
          }
          onChange={idle ? (rulings) => attempt({ do: 'setRulings', rulings }) : undefined}
          onClose={onCloseRule}
        />
      )}
      {tool === 'calls' && idle && (
        <CallsDialog board={board} first={actor?.vehicle ?? actor?.id ?? null} onClose={close} />
      )}
      {tool === 'note' && <NoteDialog notes={playView.notes} onClose={close} />}
      {tool === 'dice' && <DiceDialog rollers={rollers} onClose={close} />}
    </>
  )
}
