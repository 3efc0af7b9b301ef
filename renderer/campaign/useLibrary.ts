import { useEffect, useState } from 'react'
import type { Library } from '../../app/library/library'
import { useSystem } from './store'

/** The starter library of the campaign's rule system, once it has loaded. */
export function useLibrary(): Library | undefined {
  const system = useSystem()
  const [library, setLibrary] = useState<Library>()
  useEffect(() => void system.library().then(setLibrary), [system])
  return library
}
