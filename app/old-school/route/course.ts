import type { SignKind } from './shapes'

/** `position` is a vehicle's, so that on a fork too it tells how far there is to go. */
export interface Place {
  position: number
  fork: string | null
}

export interface Sign extends Place {
  id: string
  kind: SignKind
  name: string
  /** "safe at 30" */
  note: string
  secret: boolean
  /** `next` is what the move being chosen meets first. */
  state: 'ahead' | 'next' | 'passed'
}

export interface Section {
  id: string
  name: string
  note: string
  from: number
  to: number
}

/** A vehicle, or with a `mark` a numbered moment of a recap. */
export interface Pip extends Place {
  id: string
  name: string
  /** "W4" */
  short: string
  kind: 'players' | 'vehicle' | 'aircraft' | 'wreck' | 'moment'
  /** 1 is ahead, and −1 back. */
  direction: number
  /** Acting or aimed at, and so never merged with others. */
  singledOut: boolean
}

export interface Way {
  from: Place
  to: Place
  /** The forks that it runs along. */
  forks: string[]
}

/** What a picture of the route shows, in feet. */
export interface Course {
  from: number
  to: number
  finish: { position: number; name: string } | null
  signs: Sign[]
  stretches: Section[]
  forks: (Section & { length: number })[]
  pips: Pip[]
  /** The way that the players have come. */
  travelled: Way | null
  /** The move being chosen. */
  move: (Way & { feet: number }) | null
}
