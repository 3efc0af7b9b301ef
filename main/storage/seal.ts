import { readFileSync } from 'node:fs'
import type { Campaign } from '../../app/campaign/campaign'
import { builtFile } from '../files'
import { decodeCampaign } from './decode'
import { encode } from './encode'
import { hashOf } from './objects'

/**
 * Checking every record is most of the time that a large campaign takes to open. So the app remembers a hash of the
 * campaign that it closed last, and does not check those very bytes again.
 */
export class Seal {
  /** Another build may have other schemas. The entry point names all other parts of its build by their hashes. */
  readonly #build = hashOf(readFileSync(builtFile('main', 'index.cjs')))

  constructor(private readonly memory: { get(): string; set(seal: string): void }) {}

  set(campaign: Campaign): void {
    this.memory.set(this.#build + hashOf(encode(campaign)))
  }

  decode(bytes: Buffer): Campaign {
    return this.memory.get() === this.#build + hashOf(bytes) ? JSON.parse(bytes.toString()) : decodeCampaign(bytes)
  }
}
