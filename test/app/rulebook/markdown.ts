import type { RuleSet } from '../../../app/rule-set/rule-set'
import { cellOf, type Grid, isFixed } from '../../../app/rulebook/grid'
import { formatSetting, type Passage, type Rulebook, type Rulings, type Switch } from '../../../app/rulebook/rulebook'
import { capitalised, fraction } from '../../../app/text/words'

/** The rule reference in docs/. */
export function rulebookMarkdown(system: RuleSet, { summary, rules }: Rulebook): string {
  const defaults = system.schemas.rulings.parse({})
  const blocks = [
    '<!-- Made from the app’s own rulebook. After changing that, run: npx vitest run test/app/rulebook --update -->',
    `# ${system.name} rules`,
    `${summary} ${system.credit}`,
    'A paragraph marked **Ruling** settles something that the source leaves open; the rest restates the source, except in the rules marked as Motorpool’s own. ' +
      'A **House rule** is a ruling with a switch, set on the House rules screen or by its key in a script’s `rulings`.',
    ...rules.flatMap((rule) => [
      `## ${rule.id} ${rule.title}`,
      ...(isOwn(rule) ? ['*Motorpool’s own rule, which the source does not have.*'] : []),
      ...rule.passages.flatMap(passageBlocks),
      ...rule.switches.flatMap((one) => switchBlocks(one, defaults)),
    ]),
  ]
  return `${blocks.join('\n\n')}\n`
}

function passageBlocks({ origin, text, table }: Passage): string[] {
  return [origin === 'ruling' ? `**Ruling.** ${text}` : text, ...(table ? [markdownTable(table)] : [])]
}

function switchBlocks(houseRule: Switch, defaults: Rulings): string[] {
  const { key, label, says, leavesOpen, control } = houseRule
  const head = `**House rule: ${label}** (\`${key}\`). ${says} ${leavesOpen}`
  if (control.kind === 'grid') return [`${head} ${control.means}`, markdownTable(gridRows(control))]
  if (control.kind === 'amount') {
    return [`${head} ${control.means} Default: ${formatSetting(houseRule, defaults[key])}.`]
  }
  const options = control.options.map(
    ({ value, means }) => `- \`${value}\`${value === defaults[key] ? ' (default)' : ''}: ${means}`,
  )
  return [head, options.join('\n')]
}

function gridRows(grid: Grid): string[][] {
  const cell = (row: string, column: string): string => {
    const text = fraction(cellOf(grid, {}, row, column))
    return isFixed(grid, row, column) ? `**${text}**` : text
  }
  return [
    [grid.rows, ...grid.keys.map((column) => `${grid.columns} ${column}`)],
    ...grid.keys.map((row) => [capitalised(row), ...grid.keys.map((column) => cell(row, column))]),
  ]
}

function markdownTable([head = [], ...rows]: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

/** No part of it is in the source. */
function isOwn({ passages }: Rule): boolean {
  return passages.every(({ origin }) => origin === 'own')
}
