import { listed } from '../../app/text/words'

/** "Magpie and Mara are still in “The toll”" */
export function heldInWords(held: readonly { name: string; holder: string }[]): string {
  const holders = [...new Set(held.map(({ holder }) => `“${holder}”`))]
  return `${listed(held.map(({ name }) => name))} ${held.length > 1 ? 'are' : 'is'} still in ${listed(holders)}`
}
