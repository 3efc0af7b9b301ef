import { type ReactElement, type ReactNode, useState } from 'react'
import { obstacleTable, ROADSIDES } from '../../../app/old-school/obstacle-tables'
import { obstacleNote, signKindOf } from '../../../app/old-school/route/course'
import { TOOLS, type Tool } from '../../../app/old-school/route/editing'
import { FINISH_FLAG, hatching, signShapes } from '../../../app/old-school/route/shapes'
import { placedPath, type Shape } from '../../../app/text/shapes'
import { capitalised, dotted } from '../../../app/text/words'
import { Button, LinkButton, Picker, Shapes, useKeys } from '../../components'
import type { Grip } from '../pictures/useDrag'

const ICONS: Partial<Record<Tool, Shape[]>> = {
  stretch: [{ path: `M-15 0L15 0${hatching(-14, 15)}`, stroke: 'ink', width: 2 }],
  fork: [{ path: 'M-15 -6L15 -6M-11 -6L-6 7L6 7L11 -6', stroke: 'ink', width: 2.5 }],
  finish: FINISH_FLAG.slice(0, -1).map((shape) => ({ ...shape, path: placedPath(shape.path, { x: -7, y: 15 }, 0.85) })),
}

function ToolIcon({ tool }: { tool: Tool }): ReactElement {
  const shapes = tool === 'stretch' || tool === 'fork' || tool === 'finish' ? ICONS[tool] : signShapes(tool)
  return (
    <svg className="drawing route-drawing" viewBox="-16 -16 32 32" width={24} aria-hidden="true">
      <Shapes shapes={shapes ?? []} />
    </svg>
  )
}

const OFFERS = [
  ...TOOLS.map((tool) => ({ id: tool, name: capitalised(tool), detail: '', tool, own: {} })),
  ...ROADSIDES.flatMap((surroundings) =>
    obstacleTable(surroundings).map(({ obstacle }) => ({
      id: `${surroundings} ${obstacle.name}`,
      name: obstacle.name,
      detail: dotted(surroundings, obstacleNote(obstacle)),
      tool: signKindOf(obstacle),
      own: obstacle,
    })),
  ),
]

interface PaletteProps {
  hasFinish: boolean
  findKey?: string
  grip(tool: Tool): Grip
  onAdd(tool: Tool, own?: object): void
  children: ReactNode
}

/** The kinds of thing that a route has. Each is added by a click, or dragged to its place. */
export function Palette({ hasFinish, findKey, grip, onAdd, children }: PaletteProps): ReactElement {
  const [picking, setPicking] = useState(false)
  const isOpen = (tool: Tool): boolean => tool !== 'finish' || !hasFinish
  useKeys(findKey ? { [findKey]: () => setPicking(true) } : {})
  return (
    <div className="palette row">
      <h3 className="eyebrow">Route</h3>
      {TOOLS.filter(isOpen).map((tool) => (
        <Button key={tool} title="Click, or drag it onto the road" onClick={() => onAdd(tool)} {...grip(tool)}>
          <ToolIcon tool={tool} />
          {capitalised(tool)}
        </Button>
      ))}
      <LinkButton shortcut={findKey} className="push" onClick={() => setPicking(true)}>
        Find
      </LinkButton>
      {children}
      {picking && (
        <Picker
          title="Add to the route"
          items={OFFERS.filter(({ tool }) => isOpen(tool))}
          detail={({ detail }) => detail}
          picture={({ tool }) => <ToolIcon tool={tool} />}
          onPick={({ tool, own }) => onAdd(tool, own)}
          onCreate={(name) => onAdd('solid', { name })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  )
}
