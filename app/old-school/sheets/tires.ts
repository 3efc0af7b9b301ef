import { tally, tickBox } from '../../sheets/boxes'
import { drawVehicle, LABELLED_HEIGHT } from '../../sheets/diagram'
import { type Block, drawing, stack } from '../../sheets/layout/blocks'
import { type Ink, PENS } from '../../sheets/layout/ink'
import { label, styled } from '../../sheets/layout/text'
import { TIRE_HP, tireCountOf } from '../rules/tires'
import type { Vehicle } from '../schema'

/** More than this are counted in a row of boxes, and not drawn one by one. */
const MOST_DRAWN = 20

/** The rules do not say which tire was hit, so they are struck from the rear. */
function drawTire(ink: Ink, vehicle: Vehicle, tire: number, x: number, y: number, box: number): void {
  const hp = TIRE_HP[vehicle.tires]
  const fromRear = tireCountOf(vehicle) - 1 - tire
  const damage = fromRear < vehicle.blownTires ? hp : fromRear === vehicle.blownTires ? vehicle.tireDamage : 0
  for (let point = 0; point < hp; point++) tickBox(ink, x + point * box, y, box, box, point < damage)
}

function tireName(count: number, tire: number): string {
  if (count === 2) return tire === 0 ? 'Front' : 'Rear'
  if (count !== 4 && count !== 6) return ''
  const axle = tire < 2 ? 'Front' : tire >= count - 2 ? 'Rear' : 'Middle'
  return `${axle} ${tire % 2 === 0 ? 'left' : 'right'}`
}

/** The silhouette from above, with its seats, and each tire's boxes beside it. */
export function tireDiagram(vehicle: Vehicle, height: number): Block {
  const count = tireCountOf(vehicle)
  const diagram = drawing(height, (ink, x, y, width) => {
    const [centre, middle] = [x + width / 2, y + height / 2]
    const length = drawVehicle(ink, vehicle, centre, middle, height)
    if (count > MOST_DRAWN) return
    const axles = count === 2 ? 2 : Math.ceil(count / 2)
    const spread = axles > 3 ? height - 16 : height * 0.54
    const box = Math.min(TIRE_HP[vehicle.tires] > 2 ? 8.5 : 11, (height - 8) / axles - 1.5)
    const boxes = box * TIRE_HP[vehicle.tires]
    for (let tire = 0; tire < count; tire++) {
      const axle = count === 2 ? tire : Math.floor(tire / 2)
      const level = middle + (axles > 1 ? (axle / (axles - 1) - 0.5) * spread : 0)
      const side = tire % 2 === 0 ? -1 : 1
      const across = centre + side * (width / 2 - 19)
      drawTire(ink, vehicle, tire, across - boxes / 2, level - box / 2, box)
      const inner = across - (side * boxes) / 2
      ink.line(PENS.grey, inner, level, centre + side * length * (count === 2 ? 0.03 : 0.19) - inner)
      if (height >= LABELLED_HEIGHT)
        ink.write(styled(tireName(count, tire), { size: 8 }), across, level - box / 2 - 6.5)
    }
  })
  return count > MOST_DRAWN
    ? stack([diagram, label(`Blown, of ${count}:`), tally(count, vehicle.blownTires, 2)])
    : diagram
}

/** The boxes alone, for a card. */
export function tireBoxes(vehicle: Vehicle): Block {
  const count = tireCountOf(vehicle)
  if (count > 6) return tally(count, vehicle.blownTires, 2)
  const hp = TIRE_HP[vehicle.tires]
  const box = hp > 2 ? 5.8 : 7.5
  return drawing(Math.ceil(count / 2) * (box + 2.5), (ink, x, y) => {
    for (let tire = 0; tire < count; tire++) {
      drawTire(ink, vehicle, tire, x + (tire % 2) * (hp * box + 4), y + 1 + Math.floor(tire / 2) * (box + 2.5), box)
    }
  })
}
