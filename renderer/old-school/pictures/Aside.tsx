import { ChevronLeft, ChevronRight, Split } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { vehicleOf } from '../../../app/encounter/chase'
import type { CloseUpLayout } from '../../../app/old-school/close-up/layout'
import type { Member } from '../../../app/old-school/close-up/members'
import type { Chase } from '../../../app/old-school/schema'
import { listed } from '../../../app/text/words'
import { Silhouette } from '../../components'

const TOWARD = { left: ChevronLeft, right: ChevronRight, fork: Split }
const MOST_WRECKS = 4
const MOST_NAMED_WRECKS = 2

interface AsideProps {
  chase: Chase
  layout: CloseUpLayout
  target: string | null
  onPick?: (vehicleId: string) => void
}

/** Those who are not on the close-up's road: chips for the far off, and a tray of wrecks. */
export function Aside({ chase, layout: { chips, wrecks }, target, onPick }: AsideProps): ReactElement {
  const standsFor = (members: readonly Member[], kind: string): ComponentProps<'button'> => ({
    className: `${kind} ${members.some(({ id }) => id === target) ? 'close-up-target' : ''}`,
    title: listed(members.map(({ name }) => name)),
    tabIndex: -1,
    disabled: !onPick,
    onClick: () => members[0] && onPick?.(members[0].id),
  })
  return (
    <div className="close-up-aside" aria-hidden="true">
      <div className="close-up-head">
        <p className="eyebrow">Close-up</p>
        <p className="small muted">gaps as round {chase.round} began</p>
      </div>
      {chips.map(({ members, name, where, toward }) => {
        const [Toward, car] = [TOWARD[toward], vehicleOf(chase, members[0]?.id ?? '')]
        return (
          <button key={car.id} type="button" {...standsFor(members, 'close-up-chip')}>
            <Toward size={16} className="muted" />
            <span>
              <b className="clip">{name}</b> <span className="clip muted">{where}</span>
            </span>
            <Silhouette name={car.silhouette} colour={car.colour} width={38} />
          </button>
        )
      })}
      {wrecks.length > 0 && (
        <div className="close-up-tray">
          <b className="tone-harm">Out{wrecks.length > MOST_WRECKS && ` ×${wrecks.length}`}</b>
          {wrecks
            .toSorted((one, other) => +other.singledOut - +one.singledOut)
            .slice(0, MOST_WRECKS)
            .map((wreck) => (
              <button key={wreck.id} type="button" {...standsFor([wreck], 'close-up-wreck')}>
                <Silhouette name={wreck.silhouette} tint="harm" width={30} />
                {wrecks.length <= MOST_NAMED_WRECKS && (
                  <span className="clip muted">{wrecks.length > 1 ? wreck.short : wreck.name}</span>
                )}
              </button>
            ))}
        </div>
      )}
    </div>
  )
}
