/** An expected error. Its message is a sentence for the user; any other error is a bug. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
}

/** What `work` gives, or the refusal that it throws. A bug is thrown on. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work()
  } catch (error) {
    if (error instanceof Refusal) return error
    throw error
  }
}
