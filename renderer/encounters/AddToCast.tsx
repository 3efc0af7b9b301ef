import './Encounters.css'
import { type ReactElement, useEffect, useMemo, useState } from 'react'
import type { Arrivals } from '../../app/campaign/planning/casting'
import { type Newcomer, newcomersFor, readOrder, SOURCES, type Source } from '../../app/campaign/planning/newcomers'
import type { Chase } from '../../app/encounter/chase'
import { useCampaign } from '../campaign/store'
import { useLibrary, useStaging } from '../campaign/system-parts'
import { Picker } from '../components/Picker'
import { Segmented } from '../components/Segmented'
import { optionsOf } from '../components/Select'
import { Silhouette } from '../components/Silhouette'
import { ArrivalDialog } from './ArrivalDialog'

export interface AddToCastProps {
  title: string
  /** For the button: "Add", "Bring in". */
  verb: string
  encounterId: string
  /** Who is there already. */
  chase: Chase
  /** Answers whether they were taken. */
  onAdd(arrivals: Arrivals): Promise<boolean>
  onClose(): void
}

/** Finds a crew, a vehicle or a person in the garage or the library, then asks how they join. */
export function AddToCast(props: AddToCastProps): ReactElement | undefined {
  const { chase, onClose } = props
  const campaign = useCampaign((all) => all)
  const [library, staging] = [useLibrary(), useStaging()]
  const [source, setSource] = useState<Source | 'all'>('all')
  // The picker closes itself before it picks, so only a close that no pick follows ends this dialog.
  const [step, setStep] = useState<'picking' | 'closed' | { newcomer: Newcomer; count: number }>('picking')
  useEffect(() => {
    if (step === 'closed') onClose()
  }, [step, onClose])
  const newcomers = useMemo(() => library && newcomersFor(campaign, library, chase), [campaign, library, chase])
  if (!library || !staging || !newcomers || step === 'closed') return undefined
  if (step !== 'picking') {
    return <ArrivalDialog {...props} {...step} library={library} staging={staging} onBack={() => setStep('picking')} />
  }
  return (
    <Picker
      title={props.title}
      items={newcomers.filter((newcomer) => source === 'all' || newcomer.source === source)}
      detail={({ detail }) => detail}
      picture={(one) => one.kind === 'vehicle' && <Silhouette name={one.record.silhouette} width={48} />}
      empty="There are none here that are not in the chase already. Try the library."
      actions={
        <Segmented<Source | 'all'>
          label="Show"
          options={optionsOf(['all', ...SOURCES])}
          value={source}
          onChange={setSource}
        />
      }
      placeholder="Search by name, with a number first for several"
      sought={(typed) => readOrder(typed).sought}
      onPick={(newcomer, typed) => setStep({ newcomer, count: readOrder(typed).count })}
      onClose={() => setStep('closed')}
    />
  )
}
