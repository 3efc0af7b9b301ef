import { Refusal } from './refusal'

/** Input past any of these is refused with a sentence that names the limit. */
export const LIMITS = {
  fileBytes: 20_000_000,
  unpackedBytes: 200_000_000,
  /** A whole campaign in one exported file, unpacked. */
  campaignBytes: 1_000_000_000,
  /** A picture as it is stored, once it has been scaled. */
  pictureBytes: 5_000_000,
  /** A picture as it is chosen. */
  picturePixels: 120_000_000,
  rows: 20_000,
  nameLength: 200,
  notesLength: 20_000,
  dice: 1_000,
  sides: 1_000,
  diceLength: 200,
  speed: 5_000,
  feet: 1_000_000_000,
  hp: 100_000,
  vehicles: 100,
  occupants: 200,
  runs: 100_000_000,
} as const

export function checkFileSize(name: string, bytes: number, most: number = LIMITS.fileBytes): void {
  if (bytes > most) throw new Refusal(`“${name}” is over the limit of ${most / 1_000_000} MB.`)
}
