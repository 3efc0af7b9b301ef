import { whyNotMaxHp, withHpFollowing } from '../../app/campaign/records'
import type { Subject } from '../../app/encounter/cast'
import { edit } from '../campaign/edit'
import { useSystem } from '../campaign/store'
import { type Form, useForm } from '../components/useForm'
import { kindOf } from './kinds'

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
