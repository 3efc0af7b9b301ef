import { seededThrower } from '../../app/dice/seeded'
import { playScript, readScript, resultsOf } from '../../app/encounter/script'
import { logAsText, roundsOf } from '../../app/encounter/transcript'
import { readTextFile } from '../text-file'

export function play(file: string, { seed, json }: { seed?: number; json?: boolean }): void {
  const script = readScript(readTextFile(file))
  const game = playScript(script, seed === undefined ? null : seededThrower(seed))
  if (json) console.log(JSON.stringify(resultsOf(script.system, game.chase), null, 2))
  else console.log(logAsText(roundsOf(script.system, game)) || 'The script has no steps.')
}
