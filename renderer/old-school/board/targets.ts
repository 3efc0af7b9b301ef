import { findById, rideOf, subjectOf } from '../../../app/encounter/chase'
import { carOf, gapAhead, gapToObstacle, shareRoad } from '../../../app/old-school/rules/position'
import type { Chase } from '../../../app/old-school/schema'
import { gapInWords } from '../../../app/text/words'
import type { Option } from '../../components'

/** A vehicle, person or obstacle, and where it is from the actor: "Jackal, 200 ft behind". */
export function targetOption(chase: Chase, actor: string, target: string): Option<string> {
  const own = rideOf(chase, actor)
  const obstacle = findById(chase.obstacles, target)
  const { name } = obstacle ?? subjectOf(chase, target)
  function where(): string | null {
    if (obstacle) return own ? gapInWords(gapToObstacle(chase, own, obstacle)) : null
    const car = carOf(chase, target)
    if (!car) return 'on foot'
    if (!own) return null
    if (car === own)
      return car.id === target ? 'underfoot' : findById(chase.people, target)?.outside ? 'outside' : 'inside'
    return shareRoad(own, car) ? gapInWords(gapAhead(own, car)) : 'on another road'
  }
  return { value: target, label: [name, where()].filter(Boolean).join(', ') }
}
