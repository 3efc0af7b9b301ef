import * as z from 'zod'
import type { Person, Vehicle } from '../../../app/encounter/cast'
import { isVehicle } from '../../../app/encounter/chase'
import { type Form, useForm, type Values } from '../../components/useForm'
import { useTable } from '../context'

/** Hit points cannot stay above a maximum that has been lowered. */
function withHpInRange({ hp }: { id: string; hp?: number }, values: Values): Values {
  return hp !== undefined && typeof values.maxHp === 'number' && values.maxHp < hp
    ? { ...values, hp: values.maxHp }
    : values
}

/** A form whose every change is the game master's `set`. */
export function useSetting<S extends Vehicle | Person>(subject: S): Form<S> {
  const { system, chase, attempt } = useTable()
  const alone = (member: unknown): object => ({
    ...chase,
    vehicles: [],
    people: [],
    [isVehicle(subject) ? 'vehicles' : 'people']: [member],
  })
  const schema = z.preprocess(alone, system.schemas.chase)
  return useForm<S>(subject, {
    schema,
    complete: withHpInRange,
    save: (values) => attempt({ do: 'set', subject: subject.id, values: withHpInRange(subject, values) }),
  })
}
