import { commitDrafts, Dialog, Notice, TextField, toastProblem } from '../components'
import './EndChase.css'
import './Encounters.css'
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Review, ReviewLine } from '../../app/campaign/review'
import { findById, isVehicle } from '../../app/encounter/chase'
import { count } from '../../app/text/words'
import { call } from '../bridge'
import { save } from '../campaign/edit'
import { useCampaign, useView } from '../campaign/store'
import { useStaging } from '../campaign/system-parts'
import { go } from '../frame/route'
import { HowItEnded } from '../history/HowItEnded'
import { type Choice, ReviewLines } from './ReviewLines'

interface EndChaseProps {
  encounterId: string
  onClose(): void
}

function gangInWords(members: ReviewLine[]): string {
  const vehicles = members.filter(({ subject }) => isVehicle(subject)).length
  return `${count(vehicles, 'vehicle')} and ${count(members.length - vehicles, 'person', 'people')}. Open to keep one.`
}

/** The one review that ends a chase: what everyone ends with, who is kept, and the date. */
export function EndChase({ encounterId: id, onClose }: EndChaseProps): ReactElement | undefined {
  const staging = useStaging()
  const encounter = useView(({ encounters }) => findById(encounters, id))
  const [lines, setLines] = useState<ReviewLine[]>()
  const [review, setReview] = useState<Required<Review>>({
    date: useCampaign(({ date, reopened }) => findById(reopened, id)?.date ?? date),
    endings: [],
  })
  // Enter in a field both commits it and ends the chase, before the next render.
  const latest = useRef(review)
  const refuse = useEffectEvent((error: unknown): void => {
    toastProblem(error)
    onClose()
  })
  useEffect(() => void call('encounter:review', id).then(setLines, (error) => refuse(error)), [id])
  if (!staging || !lines || !encounter) return undefined

  function amend(values: Partial<Review>): void {
    latest.current = { ...latest.current, ...values }
    setReview(latest.current)
  }
  function choose(subjectId: string, { keep, values }: Choice): void {
    const { endings: chosen } = latest.current
    const was = findById(chosen, subjectId) ?? lines?.find(({ subject }) => subject.id === subjectId)?.earlier
    const now = { id: subjectId, keep: keep ?? was?.keep ?? false, values: { ...was?.values, ...values } }
    amend({ endings: [...chosen.filter((one) => one !== was), now] })
  }
  async function end(): Promise<void> {
    await commitDrafts()
    if (!(await save(() => call('encounter:close', { id, ...latest.current }), `Ended ${encounter?.name}`))) return
    onClose()
    go('encounters', { id })
  }

  const waiting = encounter.running?.isRollWaiting
  const table = { chosen: review.endings, words: staging.conditionWords, onChoose: choose }
  const gangs = [...new Set(lines.flatMap(({ gang }) => gang ?? []))]
  const membersOf = (gang: string | null): ReviewLine[] => lines.filter((line) => line.gang === gang)
  const tablesOf = (gang: string | null): ReactElement => (
    <>
      <ReviewLines {...table} title="Vehicle" lines={membersOf(gang).filter(({ subject }) => isVehicle(subject))} />
      <ReviewLines {...table} title="Person" lines={membersOf(gang).filter(({ subject }) => !isVehicle(subject))} />
    </>
  )
  return (
    <Dialog
      title={`End “${encounter.name}”`}
      size="wide"
      onClose={onClose}
      onSubmit={end}
      verb="End the chase"
      closeVerb="Not yet"
      disabled={waiting}
      focusesVerb
    >
      {waiting && <Notice caution>A roll is waiting. Resume the chase to answer it or abandon it.</Notice>}
      <HowItEnded encounterId={id} />
      <div className="end-chase-head">
        <TextField
          label="In-game date"
          width={220}
          placeholder="Session 12, or 3 May"
          value={review.date}
          onCommit={(date) => amend({ date })}
        />
        <p className="small muted">
          This is what goes back to the garage and into the service records. Change whatever the story has changed. You
          can reopen the chase until one of them is hurt or repaired again.
        </p>
      </div>
      {tablesOf(null)}
      {gangs.map((gang) => (
        <details key={gang} className="review-gang" open={membersOf(gang).some(({ earlier }) => earlier.keep)}>
          <summary>
            <b>{gang}</b> <span className="muted">{gangInWords(membersOf(gang))}</span>
          </summary>
          {tablesOf(gang)}
        </details>
      ))}
    </Dialog>
  )
}
