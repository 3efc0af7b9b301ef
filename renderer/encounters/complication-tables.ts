import { useMemo } from 'react'
import { builtInComplications } from '../../app/encounter/cues'
import { type Complication, complicationsSchema, SURROUNDINGS, type Surroundings } from '../../app/encounter/scenario'
import { capitalised } from '../../app/text/words'
import { useCampaign } from '../campaign/store'

export interface ComplicationTable {
  name: string
  entries: Complication[]
  /** What a cue or a step names it by: a setting while it is as built in, and else its entries. */
  draw: Surroundings | Complication[]
  /** The setting that it is for, unless it is wholly the user's. */
  setting?: Surroundings
  /** The id under which the campaign keeps it, once it has been changed. */
  presetId?: string
}

/** The three built-in tables as the campaign has changed them, then the campaign's own. */
export function useComplicationTables(): ComplicationTable[] {
  const presets = useCampaign((campaign) => campaign.presets)
  return useMemo(() => {
    const own = presets.flatMap(({ id, kind, name, values }): ComplicationTable[] => {
      const entries = kind === 'complications' && complicationsSchema.safeParse(values.entries).data
      return entries ? [{ name, entries, draw: entries, presetId: id }] : []
    })
    const usual = SURROUNDINGS.map((setting): ComplicationTable => {
      const name = capitalised(setting)
      const changed = own.find((table) => table.name === name)
      return { name, entries: builtInComplications(setting), draw: setting, ...changed, setting }
    })
    return [...usual, ...own.filter(({ name }) => !usual.some((table) => table.name === name))]
  }, [presets])
}
