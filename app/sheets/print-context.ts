import type { Content } from 'pdfmake/interfaces'
import type { Chase } from '../encounter/chase'
import type { System } from '../encounter/system'
import type { Paper } from './choices'
import type { SheetContent } from './content'
import { type Block, columns, drawStrips, heightOf, paragraph, type Strip, share, textWidth } from './layout/blocks'
import { poured, setToFit, usualSetting } from './layout/flow'
import { Ink, type Supplies } from './layout/ink'
import { bold, joined, LABEL_GREY, SMALLEST_TYPE, styled, type Text } from './layout/text'
import type { Service } from './service'

export interface Size {
  width: number
  height: number
}

export const PAPER_SIZES: Record<Paper, Size> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
}

export const POINTS_PER_MM = 72 / 25.4
export const SIDE_MARGIN = 11 * POINTS_PER_MM
export const END_MARGIN = 8 * POINTS_PER_MM

/** What a print job takes from the main process. */
export interface Sources extends Supplies {
  history(vehicleId: string, limit: number): Service
  /** Hears what share of the job is done. */
  progress(share: number): void
}

/** What every layout is made with. */
export interface PrintContext extends Sources {
  system: System
  content: SheetContent
  paper: Size
  rulings: Chase['rulings']
  campaign: string
  /** In the game; it may be empty. */
  date: string
  /** Whether all its pages are for the game master's eyes. */
  isPrivate: boolean
}

export interface Page {
  size: Size
  bookmark?: string
  /** Cards must fit their sleeves, so on other paper such a page loses margin and is never shrunk. */
  keepsSize?: boolean
  draw(ink: Ink): void
}

/** What is on a page, as pdfmake content in which everything has its place. */
export function contentOf(page: Page, supplies: Supplies): Content[] {
  const ink = new Ink(supplies)
  if (page.bookmark) ink.bookmark(page.bookmark)
  page.draw(ink)
  return ink.content()
}

/** The room on a page, above its footer. */
export interface Frame extends Size {
  page(strips: readonly Strip[]): Page
}

export function smallPrint(text: Text): Text {
  return styled(text, { size: SMALLEST_TYPE, color: LABEL_GREY })
}

export const FOR_GAME_MASTER = 'For the game master’s eyes'

/** `isPrivate` marks a page that the players should not see. */
export function imprint(print: PrintContext, isPrivate: boolean = false): Text {
  const { campaign, date } = print
  return joined(
    [bold(isPrivate || print.isPrivate ? FOR_GAME_MASTER : 'Motorpool'), campaign, date && `as of ${date}`],
    ' · ',
  )
}

export function footer(left: Text, right: Text): Block {
  return (width, setting) => {
    const rightWidth = Math.min(width * 0.6, textWidth(setting, smallPrint(right)) + 1)
    const parts = [smallPrint(left), paragraph(smallPrint(right), 'right')]
    return columns(parts, { widths: [share(), rightWidth], between: 8 })(width, setting)
  }
}

export function frameOf(print: PrintContext, foot: Block, size: Size = print.paper): Frame {
  const width = size.width - 2 * SIDE_MARGIN
  const footStrips = foot(width, usualSetting(print.type))
  const footTop = size.height - END_MARGIN - heightOf(footStrips)
  const height = footTop - END_MARGIN - 4
  const page = (strips: readonly Strip[]): Page => ({
    size,
    draw(ink) {
      drawStrips(ink, strips, SIDE_MARGIN, END_MARGIN, height)
      drawStrips(ink, footStrips, SIDE_MARGIN, footTop, 0)
    },
  })
  return { width, height, page }
}

/** As many frames as it takes at the usual setting. `again` heads each after the first. */
export function flowed({ type }: PrintContext, { width, height }: Size, block: Block, again: Block): Strip[][] {
  const setting = usualSetting(type)
  return poured(block(width, setting), () => height, again(width, setting))
}

/** One frame if a closer setting makes it fit, and otherwise as many as it takes. */
export function fittedOrFlowed(print: PrintContext, room: Size, block: Block, again: Block): Strip[][] {
  const strips = setToFit(block, room.width, room.height, print.type)
  return strips ? [strips] : flowed(print, room, block, again)
}

/** Takes from `items` only as each group is wanted. */
export function* inGroupsOf<T>(size: number, items: Iterable<T>): Generator<T[]> {
  let group: T[] = []
  for (const item of items) {
    group.push(item)
    if (group.length < size) continue
    yield group
    group = []
  }
  if (group.length > 0) yield group
}
