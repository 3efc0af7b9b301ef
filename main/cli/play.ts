import { inRounds, logAsText } from '../../app/encounter/transcript'
import { resultsOf, runScript } from '../../app/scripts/script'
import { printJson, readScriptFile, type ScriptOptions, throwerFor } from './scripts'

export function play(file: string, { seed, json }: ScriptOptions): void {
  const script = readScriptFile(file)
  const { chase, steps } = runScript(script, throwerFor(seed))
  if (json) printJson(resultsOf(script.system, chase))
  else console.log(logAsText(inRounds(script.system, chase, steps)) || 'The script has no steps.')
}
