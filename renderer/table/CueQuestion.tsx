import type { ReactElement } from 'react'
import { cueInWords } from '../../app/encounter/cues'
import type { Cue } from '../../app/encounter/scenario'
import { Button, oncePerPress, useKeys } from '../components'
import { useTable } from './context'
import { EnterButton, Question } from './Question'

/** A cue whose time has come, or a complication that has just been drawn. */
export function CueQuestion({ cue }: { cue: Cue }): ReactElement {
  const { system, chase, attempt } = useTable()
  const { title, text, effects } = cueInWords(system, chase, cue)
  const answer = (given: 'go' | 'later' | 'skip') => (): unknown => attempt({ do: 'cue', cue: cue.id, answer: given })
  useKeys({ l: oncePerPress(answer('later')), n: oncePerPress(answer('skip')) })
  return (
    <Question title={title} aside="Cue">
      {text && <p className="cue-text">{text}</p>}
      <ul>
        {effects.map((effect) => (
          <li key={effect}>{effect}</li>
        ))}
      </ul>
      <div className="question-foot">
        <Button shortcut="l" title="It comes up again next round" onClick={answer('later')}>
          Later
        </Button>
        <Button shortcut="n" onClick={answer('skip')}>
          Skip
        </Button>
        <EnterButton className="push" onPress={answer('go')}>
          Go
        </EnterButton>
      </div>
    </Question>
  )
}
