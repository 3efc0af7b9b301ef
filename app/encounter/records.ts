import type { Subject } from './cast'
import { isVehicle } from './chase'
import type { System } from './system'

/** A member of a chase without the fields that only a chase has, such as where it began the round. */
export function recordOf<S extends Subject>({ schemas }: System, member: S): S {
  const issues = (isVehicle(member) ? schemas.vehicle : schemas.person).safeParse(member).error?.issues ?? []
  const record = { ...member }
  for (const issue of issues) {
    if (issue.code === 'unrecognized_keys') for (const key of issue.keys) Reflect.deleteProperty(record, key)
  }
  return record
}
