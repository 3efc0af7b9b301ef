/** Runs work in the order in which it is given. Work that fails does not hold up what follows. */
export class OneAtATime {
  #last: Promise<unknown> = Promise.resolve()

  run<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(work)
    this.#last = result.catch(() => {})
    return result
  }

  /** Resolves once the work given so far is over. */
  async settled(): Promise<void> {
    await this.#last
  }
}
