import { create } from 'zustand'

interface Toast {
  id: number
  text: string
  problem?: boolean
  action?: { label: string; run: () => void }
}

interface Messages {
  toast?: Toast
  announcement?: { id: number; text: string }
}

export const useMessages = create<Messages>(() => ({}))

/** Tells screen readers, and shows nothing. */
export function announce(text: string): void {
  useMessages.setState(({ announcement }) => ({ announcement: { id: (announcement?.id ?? 0) + 1, text } }))
}

/** Shows a short message in place of the last one, so that its Undo always means the latest change. */
export function toast(text: string, options: Pick<Toast, 'action' | 'problem'> = {}): void {
  useMessages.setState((messages) => ({ toast: { id: (messages.toast?.id ?? 0) + 1, text, ...options } }))
}

export function toastProblem(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error), { problem: true })
}

export function dismissToast(): void {
  useMessages.setState({ toast: undefined })
}
