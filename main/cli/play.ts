import { seededThrower } from '../../app/dice/seeded'
import { readScript, resultsOf, runScript } from '../../app/encounter/script'
import { inRounds, logAsText } from '../../app/encounter/transcript'
import { readTextFile } from '../text-file'

export function play(file: string, { seed, json }: { seed?: number; json?: boolean }): void {
  const script = readScript(readTextFile(file))
  const { chase, deeds } = runScript(script, seed === undefined ? null : seededThrower(seed))
  if (json) console.log(JSON.stringify(resultsOf(script.system, chase), null, 2))
  else console.log(logAsText(inRounds(script.system, chase, deeds)) || 'The script has no steps.')
}
