import { spellings } from './headings'

/** Headers of the columns that a name may be spread over. */
export const NAME_PARTS = {
  make: spellings(
    'make, brand, manufacturer, maker, marque, make name, brand name, car make, car brand, company, company name, company names, marke, hersteller, marca',
  ),
  model: spellings(
    'model, model name, car model, vehicle model, make and model, make model, modell, modèle, modelo, modello',
  ),
  /** These may be a fuel tank or a car's papers, so they count only where nothing surer does. */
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
