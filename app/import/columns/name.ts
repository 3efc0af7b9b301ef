import type { Field } from '../../cells/field'
import { spellings } from '../../cells/headings'
import type { Kind } from '../grid'
import { silhouetteIn } from '../rows/silhouette'
import type { Survey } from './survey'

/** Headers of the columns that a name may be spread over. */
export const NAME_PARTS = {
  make: spellings(
    'make, brand, manufacturer, maker, marque, make name, brand name, car make, car brand, company, company name, company names, marke, hersteller, marca',
  ),
  model: spellings(
    'model, model name, car model, vehicle model, make and model, make model, modell, modèle, modelo, modello',
  ),
  /** “Tank” may mean the fuel tank and “Title” a car's papers, so these count only where nothing surer does. */
  loose: spellings(
    'name and model, variant name, aircraft name, plane name, tank name, bike name, motorcycle name, boat name, unit name, designation, aircraft, airplane, plane, helicopter, tank, bike, motorcycle, truck, boat, vessel, mount, title',
  ),
  trim: spellings('trim, variant, version, modification, submodel'),
  year: spellings('year, model year, baujahr, année, año'),
  first: spellings('first name, given name, forename, first'),
  last: spellings('last name, surname, family name, last'),
}

/** Says once what the parts repeat: "Aston Martin", "DB9" and "DB9 6.0 Volante" are "Aston Martin DB9 6.0 Volante". */
export function joinedName(parts: string[]): string {
  let words: string[] = []
  for (const part of parts) {
    const next = part.split(/\s+/)
    let shared = Math.min(words.length, next.length, 20)
    while (shared > 0 && !sameWords(words.slice(-shared), next.slice(0, shared))) shared--
    words = [...words, ...next.slice(shared)]
  }
  return words.join(' ')
}

function sameWords(some: string[], others: string[]): boolean {
  return some.every((word, index) => word.toLowerCase() === others[index]?.toLowerCase())
}

/** The columns that make up a name, in the order to join them, and those left over to describe the record. */
export function findNameColumns(survey: Survey, field: Field, kind: Kind): { name: number[]; description: number[] } {
  const holding = (headers: readonly string[], pattern: RegExp): number[] =>
    survey
      .columnsSpelled(headers)
      .filter((at) => survey.cells([at]).some(({ cell }) => pattern.test(cell)))
      .slice(0, 1)
  const one = (headers: readonly string[]): number[] => holding(headers, /./)
  // Under "Vehicle" or "Name" there may be only serial numbers, or nothing yet.
  const [worded, headed] = [holding(field.spellings, /\p{L}/u), survey.columnsSpelled(field.spellings).slice(0, 1)]
  if (kind === 'people') {
    const parts = [...one(NAME_PARTS.first), ...one(NAME_PARTS.last)]
    return { name: parts.length === 2 ? parts : firstOf(worded, parts, headed), description: [] }
  }
  const [make, model, year] = [one(NAME_PARTS.make), one(NAME_PARTS.model), one(NAME_PARTS.year)]
  const whole = model.length > 0 ? worded : firstOf(worded, holding(NAME_PARTS.loose, /\p{L}{2}/u), headed)
  // "Name, Make, Model" is a named car; "Brand, Car name" is a make and a model.
  const isModel =
    model.length === 0 && make.length > 0 && !/^(?:full)?name$/.test(survey.headings[whole[0] ?? -1] ?? '')
  const models = isModel ? whole : model
  const trim = [
    ...one(NAME_PARTS.trim).filter((at) => !listsVariants(survey, at)),
    ...one(['type']).filter((type) => isTrim(survey, type, models)),
  ].slice(0, 1)
  const car = [...make, ...models, ...trim]
  const yearFirst = car.every((column) => column > (year[0] ?? -1))
  const dated = car.length === 0 ? [] : yearFirst ? [...year, ...car] : [...car, ...year]
  if (whole.length > 0 && !isModel) return { name: whole, description: dated }
  return { name: make.length + models.length > 0 ? dated : rowNames(survey), description: [] }
}

/** A column that counts or lists a model's variants names none of them. */
function listsVariants(survey: Survey, column: number): boolean {
  const counts = survey.cells([column]).every(({ cell }) => /^\d{1,2}$|[#;|,]/.test(cell))
  return counts || survey.headings[column]?.endsWith('s') === true
}

function firstOf(...choices: number[][]): number[] {
  return choices.find((columns) => columns.length > 0) ?? []
}

/** Statistics programs write the names of the rows under an empty first header. */
function rowNames(survey: Survey): number[] {
  const [first, second] = survey.headings
  const isUnnamed = ['rownames', 'unnamed0'].includes(first ?? '') || (first === 'columna' && second !== 'columnb')
  return isUnnamed && survey.cells([0]).some(({ cell }) => /^\p{L}/u.test(cell)) ? [0] : []
}

/** "Type" is part of the name when it tells cars apart, and not when it sorts them into vans and coupes. */
function isTrim(survey: Survey, type: number, [model]: number[]): boolean {
  if (model === undefined) return false
  const cells = survey.cells([type]).map(({ cell }) => cell)
  const kinds = cells.filter((cell) => cell.split(' ').length < 3 && silhouetteIn(cell))
  const detailed = cells.filter((cell) => /\d/.test(cell))
  return kinds.length * 2 < cells.length && detailed.length * 2 > cells.length
}
