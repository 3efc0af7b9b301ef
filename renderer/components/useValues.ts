import { useState } from 'react'
import { asTyped, type Committing } from './useDraft'

/** Ties controls to the fields of an object that is not saved yet. Unlike a `Form`, it hears of every key at once. */
interface Fields<V> {
  /** The props of a text field, a number field or a choice. */
  field<K extends keyof V>(key: K): Committing<V[K]> & { onChange(value: V[K]): void }
  /** The props of a checkbox. */
  flag(key: keyof V): { checked: boolean; onChange(checked: boolean): void }
}

export function fieldsOf<V>(values: V, change: (values: Partial<V>) => unknown): Fields<V> {
  const setter =
    (key: keyof V) =>
    (value: unknown): unknown =>
      change({ [key]: value } as Partial<V>)
  return {
    field: (key) => ({ ...asTyped(values[key], setter(key)), onChange: setter(key) }),
    flag: (key) => ({ checked: values[key] === true, onChange: setter(key) }),
  }
}

/** What a dialog is filling in. `change` replaces only the fields that it is given. */
export function useValues<V>(first: V | (() => V)): Fields<V> & { values: V; change(values: Partial<V>): void } {
  const [values, setValues] = useState(first)
  const change = (changed: Partial<V>): void => setValues((now) => ({ ...now, ...changed }))
  return { values, change, ...fieldsOf(values, change) }
}
