import { create } from 'zustand'
import type { Edit } from '../../app/campaign/edits'
import { call } from '../bridge'
import { acting, commitDrafts, dismissToast, toast, toastProblem } from '../components'
import { useAppState } from './store'

/** How many edits are on their way to the disk. */
export const useSaving = create<number>(() => 0)

/** Runs a call to the main process, and shows its refusal if there is one. Answers whether it went through. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  try {
    await acting(action())
    return true
  } catch (error) {
    // A failed write has a notice of its own, which stays until it is put right.
    const noticed = error instanceof Error && error.message === useAppState.getState().view?.trouble?.message
    if (!noticed) toastProblem(error)
    return false
  }
}

/** Makes one undoable change. With `done`, it says so in a toast that offers Undo. Answers once it is shown. */
export function edit(change: Edit, done?: string): Promise<boolean> {
  return save(() => call('campaign:edit', change), done)
}

/** The same for any call that the campaign's undo covers. */
export async function save(change: () => Promise<unknown>, done?: string): Promise<boolean> {
  useSaving.setState((saving) => saving + 1)
  const wasWaiting = isWaiting()
  // Whoever asked goes on as usual once a change that had to wait is saved, so a dialog closes and is not sent twice.
  const saved = (await attempt(change)) || (!wasWaiting && isWaiting() && (await waitingIsSaved()))
  useSaving.setState((saving) => saving - 1)
  if (saved && done) toastWithUndo(done)
  return saved
}

const isWaiting = (): boolean => useAppState.getState().view?.trouble?.isWaiting ?? false

/** Resolves once a change is waiting to be saved, or once none is. */
export function untilWaiting(wanted: boolean): Promise<void> {
  return new Promise((resolve) => {
    const stop = useAppState.subscribe(() => {
      if (isWaiting() !== wanted) return
      stop()
      resolve()
    })
  })
}

let isGivenUp = false

async function waitingIsSaved(): Promise<boolean> {
  isGivenUp = false
  await untilWaiting(false)
  return !isGivenUp && !useAppState.getState().view?.trouble
}

export function giveUpWaiting(): Promise<boolean> {
  isGivenUp = true
  return attempt(() => call('campaign:give-up-change'))
}

export function toastWithUndo(text: string): void {
  toast(text, { action: { label: 'Undo', run: undo } })
}

export async function undo(): Promise<void> {
  await commitDrafts()
  await attempt(async () => toast(`Undone: ${await call('campaign:undo')}`, { action: { label: 'Redo', run: redo } }))
}

export async function redo(): Promise<void> {
  await attempt(async () => toastWithUndo(`Redone: ${await call('campaign:redo')}`))
}

/** Runs a call that may put another campaign in this one's place, once what is being typed has been saved. */
export async function leaving(action: () => Promise<unknown>): Promise<boolean> {
  await commitDrafts()
  dismissToast()
  return attempt(action)
}
