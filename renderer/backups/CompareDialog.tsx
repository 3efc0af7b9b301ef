import './CompareDialog.css'
import { type ReactElement, useEffect, useState } from 'react'
import type { Comparison } from '../../app/campaign/view'
import { call } from '../bridge'
import { leaving } from '../campaign/edit'
import { Button, Dialog, toast, toastProblem } from '../components'
import { formatMoment } from './restore'

const SIDES = [
  { kept: 'current', title: 'In use now', verb: 'Keep this version' },
  { kept: 'copy', title: 'The other version', verb: 'Use this version' },
] as const

/** A file beside its conflicted copy, or beside a version that was set aside. */
export function CompareDialog({ file, onClose }: { file: string; onClose: () => void }): ReactElement | null {
  const [comparison, setComparison] = useState<Comparison>()
  const [isChoosing, setChoosing] = useState(false)
  useEffect(() => void call('files:compare', file).then(setComparison, toastProblem), [file])
  async function choose(kept: keyof Comparison): Promise<void> {
    setChoosing(true)
    const isDone = await leaving(() => call('files:choose', { file, kept }))
    setChoosing(false)
    if (!isDone) return
    toast('The version that you did not choose is kept, and is listed under Backups')
    onClose()
  }
  if (!comparison) return null
  return (
    <Dialog title="Choose between two versions" size="wide" onClose={onClose}>
      <p className="muted">Each side lists what the other does not have. The one that you do not choose is kept too.</p>
      <div className="versions">
        {SIDES.map(({ kept, title, verb }) => {
          const { file: name, savedAt, holds, isReadable } = comparison[kept]
          return (
            <section key={kept} aria-label={title}>
              <h3>{title}</h3>
              <p className="small muted anywhere">
                {name}
                <br />
                {savedAt && `Saved ${formatMoment(savedAt)}`}
              </p>
              <p className={`version-holds anywhere ${isReadable ? '' : 'tone-harm'}`}>{holds.join('\n')}</p>
              <Button disabled={!isReadable || isChoosing} onClick={() => choose(kept)}>
                {verb}
              </Button>
            </section>
          )
        })}
      </div>
    </Dialog>
  )
}
