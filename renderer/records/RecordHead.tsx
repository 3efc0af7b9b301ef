import { type ReactElement, useState } from 'react'
import { whyNotMaxHp, withHpFollowing } from '../../app/campaign/records'
import type { Subject } from '../../app/encounter/cast'
import { isVehicle } from '../../app/encounter/chase'
import { edit } from '../campaign/edit'
import { useSystem } from '../campaign/store'
import { Button, type Form, Menu, Notice, useForm, useKeys } from '../components'
import { go } from '../frame/route'
import { exportVehicle } from '../transfer/transfer'
import { Bay, type Work, workFor } from './Bay'
import { ConditionStrip } from './ConditionStrip'
import { kindOf } from './kinds'
import { useHolder } from './lookups'
import { PageHead } from './PageHead'
import { PictureControl } from './PictureControl'
import type { RecordActions } from './RecordScreen'

/** The top of a vehicle's or a person's page: name, actions and condition. */
export function RecordHead({ form, actions }: { form: Form<Subject>; actions: RecordActions }): ReactElement {
  const { record } = form
  const { id, name, archived } = record
  const { kind, list, harm, mend } = kindOf(record)
  const system = useSystem()
  const holder = useHolder(id)
  const [work, setWork] = useState<Work>()
  const can = (wanted: Work): boolean => !holder && workFor(system, record, wanted).length > 0
  useKeys({
    d: can('harm') && (() => setWork('harm')),
    r: can('mend') && (() => setWork('mend')),
    'Mod+D': actions.duplicate,
  })
  const toggleArchived = (): unknown =>
    edit({ type: 'patch', list, id, values: { archived: !archived } }, `${archived ? 'Put back' : 'Archived'} ${name}`)
  const saveTemplate = (): unknown =>
    edit({ type: 'saveTemplate', id: crypto.randomUUID(), kind, record }, `${name} is now offered under New ${kind}`)
  return (
    <>
      <PageHead name={form.field('name')} description={form.field('description')} fresh={actions.fresh}>
        <Button disabled={!can('harm')} onClick={() => setWork('harm')}>
          {harm}
        </Button>
        <Button disabled={!can('mend')} onClick={() => setWork('mend')}>
          {mend}
        </Button>
        <Menu
          label="More"
          items={[
            { label: 'Duplicate', shortcut: 'Mod+D', onSelect: actions.duplicate },
            { label: 'Save as a template', onSelect: saveTemplate },
            isVehicle(record) && { label: 'Export with its crew…', onSelect: () => exportVehicle(record.id) },
            { label: archived ? 'Put back in use' : 'Archive', separated: true, onSelect: toggleArchived },
            { label: 'Delete', danger: true, onSelect: actions.remove },
          ]}
        />
      </PageHead>
      <div className="picture-row">
        <PictureControl record={record} />
        <ConditionStrip record={record} />
      </div>
      {holder && (
        <Notice actions={<Button onClick={() => go('table', { id: holder.id })}>Go to the chase</Button>}>
          In <b>{holder.name}</b> now. Its condition is changed there, and comes back here when that chase ends.
        </Notice>
      )}
      {archived && (
        <Notice actions={<Button onClick={toggleArchived}>Put back in use</Button>}>
          Archived: kept, but left out of lists.
        </Notice>
      )}
      {work && <Bay record={record} work={work} onClose={() => setWork(undefined)} />}
    </>
  )
}

/** Edits a vehicle or a person of the campaign. */
export function useRecordForm<R extends Subject>(record: R): Form<R> {
  const { kind, list } = kindOf(record)
  return useForm(record, {
    schema: useSystem().schemas[kind],
    saveAsTyped: true,
    complete: withHpFollowing,
    refusal: whyNotMaxHp,
    save: (values, typing) => edit({ type: 'patch', list, id: record.id, values, typing }),
  })
}
