import type { ReactElement } from 'react'
import { edit } from '../campaign/edit'
import { useCampaign, useSystem } from '../campaign/store'
import { useLoaded } from '../components'
import { go, useRoute } from '../frame/route'
import { RulebookView } from './RulebookView'

export function RulesScreen(): ReactElement | undefined {
  const system = useSystem()
  const rulebook = useLoaded(system.rulebook)
  const rulings = useCampaign((campaign) => campaign.rulings)
  const { rule = '' } = useRoute('rules')
  return (
    rulebook && (
      <RulebookView
        heading={<h1>House rules</h1>}
        system={system}
        rulebook={rulebook}
        rulings={rulings}
        scope="Prompts, odds, sheets and cards follow these. A chase that is under way keeps the rules it began with, until you change them at its table."
        onChange={(changed) => edit({ type: 'setRulings', rulings: changed })}
        rule={rule}
        onRule={(chosen) => go('rules', { rule: chosen })}
      />
    )
  )
}
