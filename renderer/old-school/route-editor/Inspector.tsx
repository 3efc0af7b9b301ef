import { Check, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { ableDriver } from '../../../app/encounter/chase'
import { playersVehicle } from '../../../app/encounter/sides'
import { LIMITS } from '../../../app/input/limits'
import { trialAt } from '../../../app/old-school/outlook'
import { signKindOf } from '../../../app/old-school/route/course'
import {
  asTool,
  changed,
  GRID_FEET,
  OBSTACLE_TOOLS,
  type ObstacleTool,
  type RouteThing,
} from '../../../app/old-school/route/editing'
import type { RouteChange } from '../../../app/old-school/route/route'
import { feetSavedBy } from '../../../app/old-school/rules/position'
import { topSpeed } from '../../../app/old-school/rules/speed'
import { RATINGS } from '../../../app/old-school/rulings'
import {
  type Chase,
  type Fork,
  forkSchema,
  type Obstacle,
  obstacleSchema,
  type Stretch,
  type Surface,
  stretchSchema,
  TERRAINS,
} from '../../../app/old-school/schema'
import { feet } from '../../../app/text/words'
import {
  Button,
  Checkbox,
  FEET,
  Key,
  LinkButton,
  MODIFIER,
  NumberField,
  optionsOf,
  Select,
  TextField,
  useForm,
  type Values,
} from '../../components'

const POSITION = { ...FEET, width: 92 }
const NAME = { label: 'Name', width: 150, required: true, saveAsTyped: false }

interface InspectorProps {
  chase: Chase
  thing: RouteThing | undefined
  onChange(change: RouteChange): unknown
  onCue?(cueId: string): void
  onRemove(thing: RouteThing): void
  /** Gives the focus back to the strip. */
  onLeave(): void
  onDone(): void
}

type Save = { save(values: Values): unknown }

/** The fields of the chosen thing, or with none, of the road itself. */
export function Inspector({ chase, thing, onChange, onCue, onRemove, onLeave, onDone }: InspectorProps): ReactElement {
  if (!thing) {
    return (
      <div className="inspector-road fields">
        <SurfaceFields surface={chase} save={onChange} />
        <p className="small muted push">Click a sign above to add it, or drag it onto the road.</p>
      </div>
    )
  }
  const save = (values: Values): unknown => onChange(changed(chase, thing, values))
  return (
    <fieldset
      className="inspector fields"
      aria-label={thing.name}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return
        event.preventDefault()
        onLeave()
      }}
    >
      {thing.type === 'obstacle' && <ObstacleFields chase={chase} obstacle={thing.value} save={save} />}
      {(thing.type === 'stretch' || thing.type === 'fork') && <SectionFields section={thing.value} save={save} />}
      {thing.type === 'cue' && (
        <>
          <TextField
            label="Read aloud"
            width="grow"
            maxLength={LIMITS.notesLength}
            saveAsTyped={false}
            value={thing.value.text}
            onCommit={(text) => save({ text })}
          />
          <NumberField
            label="At"
            {...POSITION}
            value={thing.position}
            onCommit={(place) => save({ when: { place } })}
          />
        </>
      )}
      {thing.type === 'finish' && (
        <>
          <TextField
            {...NAME}
            required={false}
            placeholder="the finish"
            value={thing.value.finishName ?? ''}
            onCommit={(name) => save({ finishName: name || null })}
          />
          <NumberField label="At" {...POSITION} value={thing.position} onCommit={(finish) => save({ finish })} />
        </>
      )}
      <div className="inspector-end push">
        {thing.type === 'cue' && onCue && <LinkButton onClick={() => onCue(thing.id)}>Arrivals and more…</LinkButton>}
        <span className="inspector-keys small muted">
          <Key shortcut="ArrowLeft" /> <Key shortcut="ArrowRight" /> {feet(GRID_FEET)}
          {thing.type === 'obstacle' && chase.forks.length > 0 && (
            <>
              <Key shortcut="ArrowUp" /> <Key shortcut="ArrowDown" /> road
            </>
          )}
        </span>
        <Button variant="quiet" icon={Trash2} aria-label={`Remove ${thing.name}`} onClick={() => onRemove(thing)} />
        <Button variant="quiet" icon={Check} aria-label={`Done with ${thing.name}`} onClick={onDone} />
      </div>
    </fieldset>
  )
}

function SurfaceFields({ surface, save }: { surface: Surface } & Save): ReactElement {
  return (
    <>
      <NumberField
        label="Drive checks"
        width={84}
        {...MODIFIER}
        value={surface.road}
        onCommit={(road) => save({ road })}
      />
      <Select
        label="Terrain"
        width={124}
        options={optionsOf(TERRAINS)}
        value={surface.terrain}
        onChange={(terrain) => save({ terrain })}
      />
    </>
  )
}

function SectionFields({ section, save }: { section: Stretch | Fork } & Save): ReactElement {
  const { field } = useForm<Stretch>(section, { schema: 'length' in section ? forkSchema : stretchSchema, save })
  const saved = 'length' in section ? feetSavedBy(section) : 0
  return (
    <>
      <TextField {...NAME} {...field('name')} />
      <NumberField label="From" {...POSITION} {...field('from')} />
      <NumberField label="To" {...POSITION} {...field('to')} />
      {'length' in section && (
        <NumberField
          label="Length"
          {...POSITION}
          min={1}
          value={section.length}
          onCommit={(length) => save({ length })}
        />
      )}
      <SurfaceFields surface={section} save={save} />
      {saved !== 0 && <p className="small muted">{`It ${saved > 0 ? 'saves' : 'adds'} ${feet(Math.abs(saved))}.`}</p>}
    </>
  )
}

/** "Mara needs 9+ at 50 mph, 12+ at 70, 15+ at 90" */
function needsAt(chase: Chase, obstacle: Obstacle): string {
  const car = playersVehicle(chase)
  const driver = car && ableDriver(chase, car)
  if (!car || !driver) return ''
  const speeds = new Set(
    [0.4, 0.7, 1].map((share) => Math.min(topSpeed(car), Math.ceil((share * topSpeed(car)) / 10) * 10)),
  )
  const dice = [...speeds].map((speed, place) => {
    const { needs, chance } = trialAt(chase, car, obstacle, speed)
    const die = needs === 'crash' ? 'a crash' : chance === 1 ? 'no roll' : chance === 0 ? 'no chance' : needs
    return `${die} at ${speed}${place === 0 ? ' mph' : ''}`.replaceAll(' ', '\u00a0')
  })
  return `${driver.name.split(' ')[0]}: ${dice.join(', ')}`
}

function ObstacleFields({ chase, obstacle, save }: { chase: Chase; obstacle: Obstacle } & Save): ReactElement {
  const { field, flag, record } = useForm(obstacle, { schema: obstacleSchema, save })
  const tool = signKindOf(obstacle) as ObstacleTool
  const speed = { unit: 'mph', width: 84 }
  return (
    <>
      <TextField {...NAME} {...field('name')} />
      <Select
        label="Kind"
        width={128}
        options={optionsOf(OBSTACLE_TOOLS)}
        value={tool}
        onChange={(next) => save(asTool(obstacle, next))}
      />
      <NumberField label={obstacle.fork ? 'Into the fork' : 'At'} {...POSITION} {...field('position')} />
      {tool === 'corner' && <NumberField label="Safe up to" {...speed} {...field('safeSpeed')} />}
      {tool === 'jump' && <NumberField label="At least" {...speed} {...field('minSpeed')} />}
      {(tool === 'traffic' || obstacle.speed !== 0) && (
        <NumberField label="Speed (− oncoming)" {...speed} width={124} {...field('speed')} />
      )}
      {(tool === 'solid' || tool === 'traffic') && (
        <Select label="Armor" width={100} options={optionsOf(RATINGS)} {...field('armor')} />
      )}
      <NumberField label="Check" width={52} {...field('modifier')} />
      <Checkbox label="Secret" {...flag('secret')} />
      <p className="inspector-needs small muted">{needsAt(chase, record)}</p>
    </>
  )
}
