import type { ReactElement } from 'react'
import type { Subject } from '../../app/encounter/cast'
import { isVehicle } from '../../app/encounter/chase'
import { parse } from '../../app/input/parse'
import { edit } from '../campaign/edit'
import { useForms, useSystem } from '../campaign/store'
import { Silhouette } from '../components'
import type { Kind } from './kinds'
import { LibraryPicker } from './LibraryPicker'

interface NewRecordProps {
  kind: Kind
  onAdded: (id: string) => void
  onClose: () => void
}

export function NewRecord({ kind: { kind, list }, onAdded, onClose }: NewRecordProps): ReactElement {
  const forms = useForms()
  const { schemas } = useSystem()
  const blank = parse<Subject>(schemas[kind], {
    ...(kind === 'vehicle' && forms.blankVehicle),
    id: 'blank',
    name: `New ${kind}`,
  })

  async function add(record: Subject): Promise<void> {
    const id = crypto.randomUUID()
    if (await edit({ type: 'add', list, record: { ...record, id } })) onAdded(id)
  }

  return (
    <LibraryPicker<Subject>
      title={`New ${kind}`}
      kind={kind}
      blank={blank}
      stock={(library) => library[list]}
      own={(template) => (template.kind !== 'weapon' && template.kind === kind ? [template.record] : [])}
      detail={(record) => (isVehicle(record) ? `${record.maxSpeed} mph` : forms.personLine(record))}
      picture={(record) => isVehicle(record) && <Silhouette name={record.silhouette} width={56} />}
      onPick={add}
      onClose={onClose}
    />
  )
}
