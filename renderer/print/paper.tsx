import { type ReactElement, useEffect } from 'react'
import { create } from 'zustand'
import { PAPERS, type Paper } from '../../app/sheets/choices'
import { call } from '../bridge'
import { optionsOf, Select } from '../components'

const useChosenPaper = create<{ paper?: Paper }>(() => ({}))

function setPaper(paper: Paper): void {
  useChosenPaper.setState({ paper })
  void call('paper:set', paper)
}

/** The paper that this computer prints on, once the main process has said. */
export function usePaper(): Paper | undefined {
  const paper = useChosenPaper((choice) => choice.paper)
  useEffect(() => {
    if (!paper) void call('paper:read').then((read) => useChosenPaper.setState({ paper: read }))
  }, [paper])
  return paper
}

export function PaperSelect(): ReactElement {
  return <Select label="Paper" value={usePaper() ?? 'a4'} options={optionsOf(PAPERS)} onChange={setPaper} width={104} />
}
