import type { ReactElement } from 'react'
import { PAPERS } from '../../app/sheets/choices'
import { optionsOf, Select } from '../components/Select'
import { setPaper, usePaper } from './usePaper'

export function PaperSelect(): ReactElement {
  return <Select label="Paper" value={usePaper() ?? 'a4'} options={optionsOf(PAPERS)} onChange={setPaper} width={104} />
}
