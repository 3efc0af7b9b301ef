import { abilityBonus } from '../../cells/readers'
import { FEET_IN_A_METRE } from '../../cells/weapons'
import type { Values } from '../../input/fields'
import { isObject } from '../../input/json'
import {
  type ActorRow,
  at,
  type FoundryDocument,
  hitPointCells,
  keysBesides,
  listAt,
  numberAt,
  proseOf,
  textAt,
} from './loose'

/** Feet in a round of six seconds. */
const ONE_MPH = 8.8
const VEHICLE_TYPES: Record<string, string> = { water: 'Boat', air: 'Aircraft', land: 'Land vehicle' }

export function dnd5eActor(actor: FoundryDocument, remarks: Set<string>): ActorRow {
  const { name, type, figures, items } = actor
  const unread = [
    ...items
      .filter((item) => !['weapon', 'class'].includes(item.type) && !at(item.figures, 'armor.value'))
      .map((item) => item.name),
    ...keysBesides(figures, 'abilities attributes details crew passengers vehicleType'),
    ...keysBesides(at(figures, 'attributes'), `hp ac ${type === 'vehicle' ? 'travel movement capacity' : ''}`),
    ...keysBesides(at(figures, 'details'), 'biography type cr'),
    ...keysBesides(at(figures, 'abilities'), 'str dex int wis'),
  ]
  const weapons = items.flatMap((item) => (item.type === 'weapon' ? armedWith(actor, item, unread) : []))
  const shared = {
    ...hitPointCells(at(figures, 'attributes.hp')),
    AC: armorClass(actor, remarks),
    Weapons: weapons.length > 0 ? weapons : undefined,
    Notes: proseOf(textAt(figures, 'details.biography.value')),
  }
  if (type === 'vehicle') {
    const seats = (numberAt(figures, 'crew.max') ?? 0) + (numberAt(figures, 'passengers.max') ?? 0)
    const row = {
      Name: name,
      Description: VEHICLE_TYPES[textAt(figures, 'details.type') || textAt(figures, 'vehicleType')],
      'Top speed': topSpeed(figures, remarks),
      Seats: seats || textAt(figures, 'attributes.capacity.creature') || undefined,
    }
    return { kind: 'vehicles', row: { ...row, ...shared }, unread }
  }
  const classes = items.filter((item) => item.type === 'class').map((item) => item.name)
  const row = {
    Name: name,
    Description: classes.join(', ') || undefined,
    'Dex score': numberAt(figures, 'abilities.dex.value'),
    'Int score': numberAt(figures, 'abilities.int.value'),
    'Wis score': numberAt(figures, 'abilities.wis.value'),
  }
  return { kind: 'people', row: { ...row, ...shared }, unread }
}

function bonusOf({ figures }: FoundryDocument, ability: string): number {
  return abilityBonus(numberAt(figures, `abilities.${ability}.value`) ?? 10)
}

/** `flat` counts only under some ways of working AC out; under the others it is a leftover. */
function armorClass(actor: FoundryDocument, remarks: Set<string>): number | undefined {
  const { name, type, figures, items } = actor
  const calc = textAt(figures, 'attributes.ac.calc')
  const flat = numberAt(figures, 'attributes.ac.flat') ?? numberAt(figures, 'attributes.ac.value')
  if (type === 'vehicle' || calc === 'flat' || (calc === '' && flat !== undefined)) return flat
  const weightOf = (item: unknown): string => textAt(item, 'type.value') || textAt(item, 'armor.type')
  const worn = (weights: RegExp): unknown =>
    items.find((item) => at(item.figures, 'equipped') === true && weights.test(weightOf(item.figures)))?.figures
  const acOf = (item: unknown): number =>
    (numberAt(item, 'armor.value') ?? 0) + (numberAt(item, 'armor.magicalBonus') ?? 0)
  const [armor, dex] = [worn(/light|medium|heavy|natural/), bonusOf(actor, 'dex')]
  const mostDex = numberAt(armor, 'armor.dex') ?? (weightOf(armor) === 'medium' ? 2 : dex)
  const bases: Values = {
    default: armor ? acOf(armor) + (weightOf(armor) === 'heavy' ? 0 : Math.min(dex, mostDex)) : 10 + dex,
    natural: flat,
    mage: 13 + dex,
    draconic: 13 + dex,
    unarmoredMonk: 10 + dex + bonusOf(actor, 'wis'),
    unarmoredBarb: 10 + dex + bonusOf(actor, 'con'),
  }
  const base = bases[calc || 'default']
  if (typeof base !== 'number') remarks.add(`The AC of ${name} has a formula of its own, which is not worked out.`)
  else remarks.add('AC is worked out from worn armor, shield and abilities. Add what spells, feats and rings give.')
  return typeof base === 'number' ? base + acOf(worn(/shield/)) : undefined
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

function armedWith(actor: FoundryDocument, { name, figures }: FoundryDocument, unread: string[]): Values {
  const modifier = actor.type === 'vehicle' ? 0 : weaponModifier(actor, figures)
  const magic = numberAt(figures, 'magicalBonus') ?? 0
  // Each way to fire has the ability's modifier, where extra dice such as a flame's have none.
  const [first, ...rest] = damageFormulas(figures)
  const isMode = (formula: string): boolean => formula.includes('@mod')
  for (const mode of rest.filter(isMode))
    unread.unshift(`${name}, its other damage ${mode.replace('@mod', `${modifier}`)}`)
  const damage = [first, ...rest.filter((formula) => !isMode(formula)), magic]
    .filter(Boolean)
    .join(' + ')
    .replaceAll('@mod', String(modifier))
    .replace(/\[[^[\]]*\]/g, '')
    .replace(/\+\s*-/g, '- ')
    .replace(/\s*\+ 0\b/g, '')
  const trained = actor.type !== 'vehicle' && ![0, false].some((no) => at(figures, 'proficient') === no)
  const attack = at(attackActivity(figures) ?? figures, 'attack')
  const own = numberAt(figures, 'attackBonus') ?? numberAt(attack, 'bonus') ?? 0
  const range = (numberAt(figures, 'range.value') ?? 0) * (textAt(figures, 'range.units') === 'm' ? FEET_IN_A_METRE : 1)
  const attackBonus = at(attack, 'flat') === true ? own : modifier + magic + own + (trained ? proficiency(actor) : 0)
  return { name, damage: first ? damage : null, attackBonus, range: Math.round(range) || null }
}

/** Since version 4 of the system, how a weapon attacks is one of its activities. */
function attackActivity(weapon: unknown): unknown {
  const activities = at(weapon, 'activities')
  return Object.values(isObject(activities) ? activities : {}).find((one) => at(one, 'type') === 'attack')
}

/** A list of formulas up to version 3 of the system; since then the weapon's dice, and any that its attack adds. */
function damageFormulas(weapon: unknown): string[] {
  const formulas = listAt(weapon, 'damage.parts').flatMap((part) => textAt(part, '0') || [])
  if (formulas.length > 0) return formulas
  const attack = attackActivity(weapon)
  const base = at(attack, 'damage.includeBase') === false ? '' : formulaOf(at(weapon, 'damage.base'))
  const modifier = /d\d/.test(base) && !base.includes('@mod') ? ' + @mod' : ''
  return [base + modifier, ...listAt(attack, 'damage.parts').map(formulaOf)].filter(Boolean)
}

function formulaOf(part: unknown): string {
  if (at(part, 'custom.enabled') === true) return textAt(part, 'custom.formula')
  const sides = numberAt(part, 'denomination')
  return sides ? [`${numberAt(part, 'number') ?? 1}d${sides}`, textAt(part, 'bonus')].filter(Boolean).join(' + ') : ''
}

function weaponModifier(actor: FoundryDocument, weapon: unknown): number {
  const stated = textAt(weapon, 'ability') || textAt(attackActivity(weapon), 'attack.ability')
  if (stated)
    return bonusOf(actor, stated === 'spellcasting' ? textAt(actor.figures, 'attributes.spellcasting') : stated)
  if (listAt(weapon, 'properties').includes('fin') || at(weapon, 'properties.fin') === true) {
    return Math.max(bonusOf(actor, 'str'), bonusOf(actor, 'dex'))
  }
  const isRanged = textAt(weapon, 'actionType') === 'rwak' || textAt(weapon, 'type.value').endsWith('R')
  return bonusOf(actor, isRanged ? 'dex' : 'str')
}

function proficiency({ figures, items }: FoundryDocument): number {
  const levels = items.reduce(
    (sum, item) => sum + ((item.type === 'class' && numberAt(item.figures, 'levels')) || 0),
    0,
  )
  return 1 + Math.ceil(Math.max(1, levels, numberAt(figures, 'details.cr') ?? 0) / 4)
}
