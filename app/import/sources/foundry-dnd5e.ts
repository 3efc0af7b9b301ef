import { abilityBonus } from '../../cells/readers'
import { isObject } from '../../input/json'
import { type ActorRow, type FoundryActor, type FoundryItem, hitPointsOf } from './foundry-actor'
import { at, listAt, numberAt, proseOf, textAt, weaponOf } from './loose'

const FEET_IN_A_METRE = 3.28
/** Feet in a round of six seconds. */
const ONE_MPH = 8.8
const VEHICLE_TYPES: Record<string, string> = { water: 'Boat', air: 'Aircraft', land: 'Land vehicle' }

export function dnd5eActor(actor: FoundryActor, remarks: Set<string>): ActorRow {
  const { name, type, figures, items } = actor
  const weapons = items.flatMap((item) => (item.type === 'weapon' ? armedWith(actor, item, remarks) : []))
  const shared = {
    ...hitPointsOf(at(figures, 'attributes.hp')),
    AC: storedAc(actor, remarks),
    Weapons: weapons.join('; ') || undefined,
    Notes: proseOf(textAt(figures, 'details.biography.value')) || undefined,
  }
  if (type === 'vehicle') {
    const seats = (numberAt(figures, 'crew.max') ?? 0) + (numberAt(figures, 'passengers.max') ?? 0)
    const row = {
      Name: name,
      Description: VEHICLE_TYPES[textAt(figures, 'details.type') || textAt(figures, 'vehicleType')],
      'Top speed': topSpeed(figures, remarks),
      Seats: seats || textAt(figures, 'attributes.capacity.creature') || undefined,
    }
    return { kind: 'vehicles', row: { ...row, ...shared } }
  }
  const classes = items.filter((item) => item.type === 'class').map((item) => item.name)
  const row = {
    Name: name,
    Description: classes.join(', ') || undefined,
    'Dex score': numberAt(figures, 'abilities.dex.value'),
    'Int score': numberAt(figures, 'abilities.int.value'),
    'Wis score': numberAt(figures, 'abilities.wis.value'),
  }
  return { kind: 'people', row: { ...row, ...shared } }
}

/** `flat` counts only under some ways of working AC out; under the others it is a leftover. */
function storedAc({ type, figures }: FoundryActor, remarks: Set<string>): number | undefined {
  const calc = textAt(figures, 'attributes.ac.calc')
  const flat = type === 'vehicle' || ['', 'flat', 'natural'].includes(calc)
  const ac = (flat ? numberAt(figures, 'attributes.ac.flat') : undefined) ?? numberAt(figures, 'attributes.ac.value')
  if (ac === undefined) remarks.add('AC is missing where Foundry works it out from equipment and does not store it.')
  return ac
}

function fastest(speeds: unknown, ways: string[]): number {
  return Math.max(0, ...ways.map((way) => numberAt(speeds, way) ?? 0))
}

function topSpeed(figures: unknown, remarks: Set<string>): string | undefined {
  const travel = fastest(at(figures, 'attributes.travel.speeds'), ['land', 'water', 'air'])
  if (travel > 0) return `${travel} ${textAt(figures, 'attributes.travel.units') || 'mph'}`
  const speed = fastest(at(figures, 'attributes.movement'), ['walk', 'fly', 'swim'])
  if (speed === 0) return undefined
  const units = textAt(figures, 'attributes.movement.units')
  if (units === 'mi' || units === 'km') return `${speed} ${units === 'mi' ? 'mph' : 'kph'}`
  remarks.add('A speed in feet or metres is for a round of six seconds, and is converted to mph.')
  return `${Math.max(1, Math.round((speed * (units === 'm' ? FEET_IN_A_METRE : 1)) / ONE_MPH))} mph`
}

function armedWith(actor: FoundryActor, { name, figures }: FoundryItem, remarks: Set<string>): string[] {
  const modifier = actor.type === 'vehicle' ? 0 : weaponModifier(actor, figures)
  const magic = numberAt(figures, 'magicalBonus') ?? 0
  const formula = damageFormula(figures)
  if (!formula) return []
  const damage = `${formula}${magic ? ` + ${magic}` : ''}`
    .replaceAll('@mod', String(modifier))
    .replace(/\[[^[\]]*\]/g, '')
  if (damage.includes('@')) {
    remarks.add('A weapon is left out where its damage depends on a figure that the file does not give.')
    return []
  }
  remarks.add('Weapons’ damage and attack bonuses are worked out from abilities and proficiency.')
  const trained = actor.type !== 'vehicle' && ![0, false].some((no) => at(figures, 'proficient') === no)
  const attack = at(attackActivity(figures) ?? figures, 'attack')
  const own = numberAt(figures, 'attackBonus') ?? numberAt(attack, 'bonus') ?? 0
  const range = (numberAt(figures, 'range.value') ?? 0) * (textAt(figures, 'range.units') === 'm' ? FEET_IN_A_METRE : 1)
  const attackBonus = at(attack, 'flat') === true ? own : modifier + magic + own + (trained ? proficiency(actor) : 0)
  return [weaponOf(name, damage.replace(/\+\s*-/g, '- ').replace(/\s*\+ 0$/, ''), attackBonus, range)]
}

/** Since version 4 of the system, how a weapon attacks is one of its activities. */
function attackActivity(weapon: unknown): unknown {
  const activities = at(weapon, 'activities')
  return Object.values(isObject(activities) ? activities : {}).find((one) => at(one, 'type') === 'attack')
}

/** A list of formulas up to version 3 of the system; since then the weapon's dice, and any that its attack adds. */
function damageFormula(weapon: unknown): string {
  const formulas = listAt(weapon, 'damage.parts').flatMap((part) => textAt(part, '0') || [])
  if (formulas.length > 0) return formulas.join(' + ')
  const attack = attackActivity(weapon)
  const base = at(attack, 'damage.includeBase') === false ? '' : formulaOf(at(weapon, 'damage.base'))
  const modifier = /d\d/.test(base) && !base.includes('@mod') ? '@mod' : ''
  return [base, modifier, ...listAt(attack, 'damage.parts').map(formulaOf)].filter(Boolean).join(' + ')
}

function formulaOf(part: unknown): string {
  if (at(part, 'custom.enabled') === true) return textAt(part, 'custom.formula')
  const sides = numberAt(part, 'denomination')
  return sides ? [`${numberAt(part, 'number') ?? 1}d${sides}`, textAt(part, 'bonus')].filter(Boolean).join(' + ') : ''
}

function weaponModifier({ figures }: FoundryActor, weapon: unknown): number {
  const bonusOf = (ability: string): number => abilityBonus(numberAt(figures, `abilities.${ability}.value`) ?? 10)
  const stated = textAt(weapon, 'ability') || textAt(attackActivity(weapon), 'attack.ability')
  if (stated === 'spellcasting') return bonusOf(textAt(figures, 'attributes.spellcasting'))
  if (stated) return bonusOf(stated)
  if (listAt(weapon, 'properties').includes('fin') || at(weapon, 'properties.fin') === true) {
    return Math.max(bonusOf('str'), bonusOf('dex'))
  }
  const isRanged = textAt(weapon, 'actionType') === 'rwak' || textAt(weapon, 'type.value').endsWith('R')
  return bonusOf(isRanged ? 'dex' : 'str')
}

function proficiency({ figures, items }: FoundryActor): number {
  const levels = items.reduce(
    (sum, item) => sum + ((item.type === 'class' && numberAt(item.figures, 'levels')) || 0),
    0,
  )
  return 1 + Math.ceil(Math.max(1, levels, numberAt(figures, 'details.cr') ?? 0) / 4)
}
