/** An expected error. Its message is a sentence for the user; any other error is a bug. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
}
