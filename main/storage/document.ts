import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { type Adapter, Low } from 'lowdb'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { readBytes } from './decode'
import { ensureFolder, swapIn, syncFolder } from './durable'
import { encode } from './encode'
import { saving, Unsaved } from './faults'
import { CAMPAIGN_FILE, stampOf } from './folder'

/** A lowdb adapter that syncs to the disk, and never writes over bytes that it has not read or written itself. */
class DurableFile<T extends object> implements Adapter<T> {
  readonly path: string
  #known: { stamp: string | undefined; bytes: Buffer } | undefined

  constructor(
    private readonly folder: string,
    private readonly file: string,
    private readonly decode: (bytes: Buffer) => T,
  ) {
    this.path = join(folder, file)
  }

  async read(): Promise<T> {
    const stamp = stampOf(this.path)
    const bytes = readBytes(this.folder, this.file)
    const data = this.decode(bytes)
    this.#known = { stamp, bytes }
    return data
  }

  write(data: T): Promise<void> {
    return saving(this.file === CAMPAIGN_FILE ? 'The campaign' : 'The encounter', async () => {
      this.checkUnchanged()
      if (this.file !== CAMPAIGN_FILE) await ensureFolder(dirname(this.path))
      const old = this.#known?.bytes
      await this.#hold(encode(data))
      try {
        await syncFolder(dirname(this.path))
      } catch (error) {
        // The change is reported as unsaved and will be made again, so the file must not keep it.
        await this.#hold(old).catch(() => {})
        throw error
      }
    })
  }

  /** With no bytes, there is no file. */
  async #hold(bytes: Buffer | undefined): Promise<void> {
    await (bytes ? swapIn(this.path, bytes) : rm(this.path))
    this.#known = bytes && { stamp: stampOf(this.path), bytes }
  }

  /** Refuses if another program has changed the bytes. A new date alone is no change, and nor is a missing file. */
  checkUnchanged(): void {
    const stamp = stampOf(this.path)
    if (stamp === undefined || stamp === this.#known?.stamp) return
    if (!this.#known?.bytes.equals(readBytes(this.folder, this.file))) {
      throw new Unsaved('changed', `Another program has changed ${this.file}, so Motorpool has not saved over it.`)
    }
    this.#known.stamp = stamp
  }
}

/** One JSON file of a campaign. Its `data` is only ever what is on the disk. */
export class Document<T extends object> {
  readonly #file: DurableFile<T>
  readonly #db: Low<T>
  #saved: T

  private constructor(file: DurableFile<T>, data: T) {
    this.#file = file
    this.#db = new Low(file, data)
    this.#saved = data
  }

  static async open<T extends object>(
    folder: string,
    file: string,
    decode: (bytes: Buffer) => T,
  ): Promise<Document<T>> {
    const adapter = new DurableFile(folder, file, decode)
    return new Document(adapter, await adapter.read())
  }

  static async create<T extends object>(folder: string, file: string, data: T): Promise<Document<T>> {
    const document = new Document(new DurableFile(folder, file, () => data), data)
    await document.save(data)
    return document
  }

  get data(): T {
    return this.#saved
  }

  async save(data: T): Promise<void> {
    this.#db.data = data
    await this.#db.write()
    this.#saved = data
  }

  checkUnchanged(): void {
    this.#file.checkUnchanged()
  }

  /** Whether its file is there, and holds what was last read or written. */
  get isOnDisk(): boolean {
    return !(orRefusal(() => this.checkUnchanged()) instanceof Refusal) && stampOf(this.#file.path) !== undefined
  }
}
