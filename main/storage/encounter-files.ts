import { encounterFrom, preparedScriptFrom, scriptFrom } from '../../app/campaign/planning/scripts'
import { subjectsOf } from '../../app/encounter/chase'
import { resumeGame } from '../../app/encounter/play'
import { parseJson } from '../../app/input/json'
import { checkFileSize } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import type { AddedEncounter } from '../../app/ipc/encounter'
import { parseScript } from '../../app/scripts/script'
import { count } from '../../app/text/words'
import { circumstances } from './circumstances'
import { addEncounter } from './encounters'
import { readPicture, storePicture } from './pictures'
import type { Store } from './store'

// An encounter file is a script with its pictures inside it, so the command line can play and simulate it too.

function lacking(pictures: number, why: string): string[] {
  return pictures > 0 ? [`${count(pictures, 'picture')} ${pictures > 1 ? 'are' : 'is'} ${why}.`] : []
}

/** `problems` are sentences about what the file has to go without. */
export function packEncounter(store: Store, id: string, played: boolean): { bytes: Buffer; problems: string[] } {
  const encounter = store.encounter(id)
  const script = (played ? scriptFrom : preparedScriptFrom)(store.campaign, encounter)
  const chase = played && encounter.play ? resumeGame(encounter.play).chase : parseScript(script).opening
  const names = new Set(subjectsOf(chase).flatMap(({ picture }) => picture ?? []))
  const found = [...names].flatMap((name) => {
    const picture = readPicture(store.folder, name)
    return picture ? [[name, picture.toString('base64')]] : []
  })
  const pictures = found.length > 0 ? Object.fromEntries(found) : undefined
  const bytes = Buffer.from(`${JSON.stringify({ ...script, pictures }, null, 2)}\n`)
  checkFileSize(encounter.name, bytes.length)
  return { bytes, problems: lacking(names.size - found.length, 'missing from the campaign, and left out') }
}

/** `fileName` names the encounter if the file gives it no title. */
export async function unpackEncounter(store: Store, text: string, fileName: string): Promise<AddedEncounter> {
  const script = parseScript(parseJson(text, 'The encounter file is not JSON'))
  const encounter = encounterFrom(store.campaign, script, fileName, circumstances())
  for (const data of Object.values(script.pictures)) {
    await storePicture(store.folder, Buffer.from(data, 'base64')).catch((error) => {
      if (!(error instanceof Refusal)) throw error
    })
  }
  const lost = subjectsOf(script.opening).filter(({ picture }) => picture && !readPicture(store.folder, picture))
  const sentences = [`Added ${encounter.name}.`, ...lacking(lost.length, 'missing from the file, or damaged')]
  return { id: await addEncounter(store, encounter), sentence: sentences.join(' ') }
}
