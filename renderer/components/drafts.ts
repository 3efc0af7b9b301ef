/** Fields that hold typing which has not been committed yet. */
const drafts = new Set<() => unknown>()

export function holdDraft(commit: () => unknown): () => void {
  drafts.add(commit)
  return () => drafts.delete(commit)
}

/** Commits every field's typing, before quitting, undoing or leaving a campaign. */
export async function commitDrafts(): Promise<void> {
  await Promise.allSettled([...drafts].map((commit) => commit()))
}
