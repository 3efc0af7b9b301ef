import { type ReactElement, useRef, useState } from 'react'
import { parse } from '../../../app/input/parse'
import { courseOf } from '../../../app/old-school/route/course'
import { generateRoute, LANDSCAPES, ROUTE_FEET, type RouteRecipe } from '../../../app/old-school/route/generate'
import { layOutRoute } from '../../../app/old-school/route/layout'
import { type Route, type RouteChange, routeOf, routeSchema, withRoute } from '../../../app/old-school/route/route'
import type { Chase } from '../../../app/old-school/schema'
import { attempt } from '../../campaign/edit'
import { useCampaign } from '../../campaign/store'
import { Button, Dialog, Menu, NumberField, optionsOf, Segmented, useValues, useWidth } from '../../components'
import { NameDialog } from '../../encounters/NameDialog'
import { keepPreset, PresetPicker } from '../../encounters/PresetPicker'
import { freshSeed, MOST_SEED } from '../../encounters/seed'
import { RouteDrawing } from '../pictures/RouteDrawing'

const USUAL_FEET = 3_500
const NO_ROUTE: Route = { obstacles: [], stretches: [], forks: [], finish: null, finishName: null }

interface RouteMenuProps {
  chase: Chase
  onChange(change: RouteChange, done?: string): unknown
}

/** Whole routes: made from a seed, kept in the campaign, and used again. */
export function RouteMenu({ chase, onChange }: RouteMenuProps): ReactElement {
  const [dialog, setDialog] = useState<'make' | 'keep' | 'use' | null>(null)
  const close = (): void => setDialog(null)
  const hasKept = useCampaign(({ presets }) => presets.some(({ kind }) => kind === 'route'))
  const length = Math.max(ROUTE_FEET.least, Math.min(ROUTE_FEET.most, chase.ending.finish ?? USUAL_FEET))
  const use = (route: Route, done: string): unknown => onChange(withRoute(chase, route), done)
  const make = (order: RouteRecipe): unknown =>
    use(generateRoute(order), `Made a ${order.landscape} route from seed ${order.seed}`)
  return (
    <>
      <Menu
        label="Whole route"
        variant="link"
        items={[
          ...LANDSCAPES.map((landscape) => ({
            label: `Make a ${landscape} route`,
            onSelect: () => make({ landscape, length, seed: freshSeed() }),
          })),
          { label: 'Choose the length and seed…', onSelect: () => setDialog('make') },
          { label: 'Keep this route…', separated: true, onSelect: () => setDialog('keep') },
          { label: 'Use a kept route…', disabled: !hasKept, onSelect: () => setDialog('use') },
          {
            label: 'Clear the route',
            separated: true,
            danger: true,
            onSelect: () => use(NO_ROUTE, 'Cleared the route'),
          },
        ]}
      />
      {dialog === 'make' && <MakeDialog chase={chase} length={length} onMake={make} onClose={close} />}
      {dialog === 'keep' && (
        <NameDialog
          title="Keep this route"
          verb="Keep"
          name={chase.ending.finishName ? `To ${chase.ending.finishName}` : 'Route'}
          onName={(name) => keepPreset('route', name, routeOf(chase), `Kept the route ${name}`)}
          onClose={close}
        />
      )}
      {dialog === 'use' && (
        <PresetPicker
          title="Use a kept route"
          kind="route"
          onPick={({ name, values }) =>
            attempt(async () => use(parse(routeSchema, values), `The route is now ${name}`))
          }
          onClose={close}
        />
      )}
    </>
  )
}

interface MakeDialogProps {
  chase: Chase
  length: number
  onMake(order: RouteRecipe): unknown
  onClose(): void
}

function MakeDialog({ chase, length, onMake, onClose }: MakeDialogProps): ReactElement {
  const {
    values: order,
    change,
    field,
  } = useValues<RouteRecipe>(() => ({ landscape: 'city', length, seed: freshSeed() }))

  const strip = useRef<HTMLDivElement>(null)
  const course = courseOf({ ...chase, ...withRoute(chase, generateRoute(order)), vehicles: [] })
  const layout = layOutRoute(course, { width: useWidth(strip), names: 'above', ruler: true })
  return (
    <Dialog
      title="Make a route"
      size="wide"
      onClose={onClose}
      onSubmit={() => {
        onClose()
        onMake(order)
      }}
      verb="Use this route"
      actions={<Button onClick={() => change({ seed: freshSeed() })}>Another</Button>}
    >
      <Segmented label="Landscape" options={optionsOf(LANDSCAPES)} {...field('landscape')} />
      <div className="fields">
        <NumberField label="Length" unit="ft" min={ROUTE_FEET.least} max={ROUTE_FEET.most} {...field('length')} />
        <NumberField
          label="Seed"
          hint="The same seed gives the same route."
          width={240}
          min={0}
          max={MOST_SEED}
          {...field('seed')}
        />
      </div>
      <div ref={strip}>
        <RouteDrawing layout={layout} still />
      </div>
    </Dialog>
  )
}
