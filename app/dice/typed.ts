import { count } from '../text/words'
import { impossibility, isRoll } from './answers'
import { bareDice } from './notation'
import type { Offer, Roll } from './port'

/** A total, a yes or no, or null to have it rolled; or else why the text is none of these. */
export type TypedAnswer = { answer: number | boolean | null } | { fault: string }

/** Reads what was typed at the table. An empty field has the dice rolled, or gives an offer its usual answer. */
export function readTyped(request: Roll | Offer, typed: string): TypedAnswer {
  const text = typed.normalize('NFKC').trim().toLowerCase()
  if (isRoll(request)) return text === '' ? { answer: null } : readTotal(request, text)
  if (text === '') return { answer: !request.isCall }
  return /^(y|yes|n|no)$/.test(text) ? { answer: text.startsWith('y') } : { fault: 'Type Y for yes or N for no.' }
}

/** Several dice are typed as their sum, or all one by one: "3+5+6". */
function readTotal(roll: Roll, text: string): TypedAnswer {
  if (!/^\d{1,7}(\s*\+\s*\d{1,7})*$/.test(text)) return { fault: 'Type the number that the dice show.' }
  const faces = text.split('+').map(Number)
  if (faces.length > 1 && faces.length !== roll.count) {
    const wanted =
      roll.count === 1
        ? 'the die alone; the modifiers are added for you'
        : `the sum, or all ${count(roll.count, 'number')}`
    return { fault: `For ${bareDice(roll)}, type ${wanted}.` }
  }
  const each = faces.length > 1 ? { count: 1, sides: roll.sides } : roll
  const fault = faces.map((face) => impossibility(each, face)).find(Boolean)
  return fault ? { fault } : { answer: faces.reduce((sum, face) => sum + face) }
}
