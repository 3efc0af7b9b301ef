import { join } from 'node:path'
import { Low } from 'lowdb'
import { JSONFile } from 'lowdb/node'
import { contentsFor, createCampaign } from '../../../main/storage/create'
import { encounterIds } from '../../../main/storage/folder'
import { Store } from '../../../main/storage/store'
import { makeTempFolder, removeFolder } from '../../folders'
import { copyLargeCampaign } from '../large-campaign'
import { type Row, timeSideBySide } from '../measure'
import { chaseAt } from '../range-day'

/** All of the main process's work for one action: the rules, and the save with its syncs. */
export const row: Row = async () => {
  const root = makeTempFolder()
  await createCampaign(join(root, 'sample'), await contentsFor({ rules: 'old-school', sample: true }))
  const sample = await Store.open(join(root, 'sample'))
  const large = await Store.open(await copyLargeCampaign(join(root, 'large')))
  const [small, early, late] = [await chaseAt(sample, 10), await chaseAt(large, 10), await chaseAt(large, 1_000)]
  const ours = await timeSideBySide(201, {
    small: small.step,
    undoSmall: small.undo,
    early: early.step,
    undoEarly: early.undo,
  })
  const long = await timeSideBySide(51, { early: early.step, undoEarly: early.undo, late: late.step, undo: late.undo })

  const encounters = encounterIds(large.folder).map((id) => large.encounter(id))
  const stock = new Low(new JSONFile(join(root, 'stock.json')), { ...large.campaign, encounters })
  let date = 0
  const versus = await timeSideBySide(7, {
    stock: () => stock.write(),
    action: early.step,
    undo: early.undo,
    edit: () => large.edit({ type: 'patch', list: 'vehicles', id: 'vehicle-1', values: { notes: String(date++) } }),
  })
  await Promise.all([sample.close(), large.close()])
  removeFolder(root)

  const compare = (what: string, subject: [string, number], baseline: [string, number], goal?) => ({
    what,
    unit: 'ms',
    subject: { name: subject[0], value: subject[1] },
    baseline: { name: baseline[0], value: baseline[1] },
    goal,
  })
  const lowdb: [string, number] = ['one stock lowdb file', versus.stock]
  return [
    compare('saving an action, large campaign', lowdb, ['Motorpool', versus.action], { atLeast: 10 }),
    compare('saving a garage edit, large campaign', lowdb, ['Motorpool', versus.edit]),
    compare('saving step 10', ['large campaign', ours.early], ['sample', ours.small], { atMost: 1.2 }),
    compare('saving a late step', ['step 1,000', long.late], ['step 10', long.early]),
  ]
}
