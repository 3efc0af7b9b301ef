import { HARMS } from '../../app/analysis/harm'
import { marginalsOf, oddsOf } from '../../app/analysis/odds'
import { damageRange, isUneventful, type Outlook, outlookOf } from '../../app/analysis/outlook'
import { percent } from '../../app/analysis/percent'
import { isRolled } from '../../app/dice/answers'
import type { Offer } from '../../app/dice/port'
import { accountOf } from '../../app/encounter/accounts'
import { namesIn } from '../../app/encounter/log'
import { Refusal } from '../../app/input/refusal'
import { atStep, parseScriptStep, runScript } from '../../app/scripts/script'
import { figure } from '../../app/text/words'
import { columns, printJson, readScriptFile, type ScriptOptions, throwerFor } from './scripts'

export function odds(file: string, { seed, json }: ScriptOptions): void {
  const script = readScriptFile(file)
  const { system, steps } = script
  const last = steps.length - 1
  if (last < 0) throw new Refusal('The script has no steps, so there is nothing to give the odds of.')
  const { chase } = runScript({ ...script, steps: steps.slice(0, last) }, throwerFor(seed))
  const { command, answers } = atStep(last, () => parseScriptStep(system, chase, steps[last]))
  const accepts = (offer: Offer): boolean => answers.some((answer) => !isRolled(answer) && answer.by === offer.by)
  const start = performance.now()
  const result = atStep(last, () => oddsOf(system, chase, command, accepts))
  const seconds = (performance.now() - start) / 1000
  if (json) {
    printJson({ exact: result.margin === 0, margin: result.margin, seconds, ...marginalsOf(system, result) })
    return
  }
  const { title } = accountOf(system, { command, events: [] }, namesIn(chase))
  const method = result.margin === 0 ? 'exact odds' : `estimate, ±${result.margin}%`
  console.log([`${title} (${method})`, ...paragraphsOf(outlookOf(system, result))].join('\n\n'))
}

function paragraphsOf(outlook: Outlook): string[] {
  if (isUneventful(outlook)) return ['  Nobody and nothing is at risk.']
  const verdicts = outlook.verdicts.map(({ name, chances }) => `  ${name ? `${name}: ` : ''}${inWords(chances)}`)
  const vehicles = outlook.vehicles.map(({ name, damage, fates }) => {
    const { least, most, mean, probability } = damageRange(damage)
    const range =
      least === most ? `${figure(most)} hp` : `${figure(least)}–${figure(most)} hp, ${figure(mean)} on average`
    return `  ${name}: ${inWords(most > 0 ? [{ label: `damaged (${range})`, probability }, ...fates] : fates)}`
  })
  const people = outlook.people.map((person) => [person.name, ...HARMS.map((harm) => percent(person[harm], 1))])
  const paragraphs = [verdicts, vehicles, people.length > 0 ? columns([['', ...HARMS], ...people]) : []]
  return paragraphs.map((lines) => lines.join('\n')).filter(Boolean)
}

function inWords(chances: readonly { label: string; probability: number }[]): string {
  return chances.map(({ label, probability }) => `${label.toLowerCase()} ${percent(probability, 1)}`).join(', ')
}
