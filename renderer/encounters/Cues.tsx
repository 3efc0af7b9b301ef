import { Clock, MapPin, OctagonX } from 'lucide-react'
import type { ReactElement } from 'react'
import { withSetting } from '../../app/campaign/planning/scenario'
import { cueInWords, triggerInWords } from '../../app/encounter/cues'
import { SURROUNDINGS } from '../../app/encounter/scenario'
import { useSystem } from '../campaign/store'
import { LinkButton, optionsOf, Section, Select } from '../components'
import type { Planning } from './usePlan'

interface CuesProps {
  planning: Planning
  /** Opens a cue, or with null a new one. */
  onCue(cueId: string | null): void
}

/** What is to happen by itself, and where a complication is drawn from. */
export function Cues({ planning: { opening, change }, onCue }: CuesProps): ReactElement {
  const system = useSystem()
  return (
    <Section
      title="Cues"
      action={
        <LinkButton shortcut="c" onClick={() => onCue(null)}>
          Add a cue
        </LinkButton>
      }
    >
      {opening.cues.length === 0 && (
        <p className="small muted">Words to read aloud, a second wave or a secret, brought up at the right moment.</p>
      )}
      <ul>
        {opening.cues.map((cue) => {
          const Icon = 'round' in cue.when ? Clock : 'place' in cue.when ? MapPin : OctagonX
          const { text, effects } = cueInWords(system, opening, cue)
          return (
            <li key={cue.id}>
              <button type="button" className="cue-row" onClick={() => onCue(cue.id)}>
                <Icon size={20} />
                <span>
                  <b>{triggerInWords(opening, cue)}.</b> {effects.join(' ')}
                  {text && <q className="clamp">{text}</q>}
                </span>
              </button>
            </li>
          )
        })}
      </ul>
      <div className="row">
        <span aria-hidden="true">Complications from</span>
        <Select
          label="Complications from"
          hideLabel
          width={124}
          options={optionsOf(SURROUNDINGS)}
          value={opening.surroundings}
          onChange={(surroundings) => change((plan) => withSetting(plan, { surroundings }))}
        />
      </div>
    </Section>
  )
}
