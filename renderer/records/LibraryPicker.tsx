import { type ReactElement, type ReactNode, useState } from 'react'
import type { Template } from '../../app/campaign/campaign'
import { LIBRARY_LABEL, type Library } from '../../app/library/library'
import { dotted } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { useCampaign } from '../campaign/store'
import { useLibrary } from '../campaign/system-parts'
import { DataTable, Dialog, LinkButton, Picker } from '../components'

interface LibraryPickerProps<R> {
  title: string
  kind: Template['kind']
  blank: R
  stock: (library: Library) => R[]
  /** The template's record, if it is of this kind. */
  own: (template: Template) => R[]
  detail: (record: R) => string
  picture?: (record: R) => ReactNode
  onPick: (record: R) => void
  onClose: () => void
}

/** Offers a blank, the user's templates and the starter library. */
export function LibraryPicker<R extends { name: string }>(props: LibraryPickerProps<R>): ReactElement {
  const { kind, blank, onPick, onClose } = props
  const library = useLibrary()
  const templates = useCampaign((campaign) => campaign.templates).filter((template) => template.kind === kind)
  const [managing, setManaging] = useState(false)
  if (managing) return <Templates templates={templates} onClose={() => setManaging(false)} />

  const offer = (record: R, source?: string): { record: R; name: string; detail: string } => ({
    record,
    name: record.name,
    detail: dotted(source, props.detail(record)),
  })
  const offers = [
    { record: blank, name: `Blank ${kind}`, detail: '' },
    ...templates.flatMap(props.own).map((record) => offer(record, 'Your template')),
    ...(library ? props.stock(library) : []).map((record) => offer(record)),
  ]
  return (
    <Picker
      title={props.title}
      items={offers.map((one, index) => ({ ...one, id: String(index) }))}
      detail={({ detail }) => detail}
      picture={({ record }) => props.picture?.(record)}
      onPick={({ record }) => onPick(record)}
      onCreate={(name) => onPick({ ...blank, name })}
      onClose={onClose}
      actions={
        <>
          <p className="small muted">{LIBRARY_LABEL}</p>
          {templates.length > 0 && <LinkButton onClick={() => setManaging(true)}>Remove templates</LinkButton>}
        </>
      }
    />
  )
}

function Templates({ templates, onClose }: { templates: Template[]; onClose: () => void }): ReactElement {
  return (
    <Dialog title="Your templates" onClose={onClose} closeVerb="Done">
      {templates.length === 0 && <p className="muted">None are left.</p>}
      <DataTable>
        {templates.map(({ id, record: { name } }) => (
          <tr key={id}>
            <th scope="row" className="anywhere">
              {name}
            </th>
            <td className="number">
              <LinkButton onClick={() => edit({ type: 'deleteTemplate', id }, `Removed the template ${name}`)}>
                Remove
              </LinkButton>
            </td>
          </tr>
        ))}
      </DataTable>
    </Dialog>
  )
}
