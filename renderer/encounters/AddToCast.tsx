import { type ReactElement, useEffect, useMemo, useState } from 'react'
import { bringingIn } from '../../app/campaign/planning/arrivals'
import type { Arrivals } from '../../app/campaign/planning/casting'
import { mayBeGang, type Newcomer, newcomersFor, SOURCES, type Source } from '../../app/campaign/planning/newcomers'
import { readWanted } from '../../app/campaign/planning/typed-newcomers'
import type { Chase } from '../../app/encounter/chase'
import { currentView, useCampaign } from '../campaign/store'
import { useLibrary, useStaging } from '../campaign/system-parts'
import { optionsOf, Picker, Segmented, Silhouette } from '../components'
import { useTable } from '../table/context'
import { ArrivalDialog } from './ArrivalDialog'
import './Encounters.css'

export interface AddToCastProps {
  title: string
  /** For the button: "Add", "Bring in". */
  verb: string
  encounterId: string
  /** Who is there already. */
  chase: Chase
  /** Offers only what a gang can be made of. */
  asGang?: boolean
  /** Answers whether they were taken. */
  onAdd(arrivals: Arrivals): Promise<boolean>
  onClose(): void
}

/** Finds a crew, a vehicle or a person in the garage or the library, then asks how they join. */
export function AddToCast(props: AddToCastProps): ReactElement | undefined {
  const { chase, asGang, onClose } = props
  const campaign = useCampaign((all) => all)
  const [library, staging] = [useLibrary(), useStaging()]
  const [source, setSource] = useState<Source | 'all'>('all')
  // The picker closes itself before it picks, so only a close that no pick follows ends this dialog.
  const [step, setStep] = useState<'picking' | 'closed' | { newcomer: Newcomer; typed: string }>('picking')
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
      items={newcomers.filter((one) => (asGang ? mayBeGang(one) : source === 'all' || one.source === source))}
      detail={({ detail }) => detail}
      picture={({ kind, record }) => {
        const vehicle = kind === 'gang' ? record.vehicle : kind === 'vehicle' && record
        return vehicle && <Silhouette name={vehicle.silhouette} colour={vehicle.colour} width={48} />
      }}
      empty="There are none here that are not in the chase already. Try the library."
      actions={
        asGang ? (
          <p className="small muted">After commas you may add who they are, their weapon, an order and a name.</p>
        ) : (
          <Segmented<Source | 'all'>
            label="Show"
            options={optionsOf(['all', ...SOURCES])}
            value={source}
            onChange={setSource}
          />
        )
      }
      placeholder={
        asGang
          ? 'Search, as in “6 dirt bikes, raiders, crossbows, ram, Wasps”'
          : 'Search by name, with a number first for several'
      }
      sought={(typed) => readWanted(typed).sought}
      onPick={(newcomer, typed) => setStep({ newcomer, typed })}
      onClose={() => setStep('closed')}
    />
  )
}

/** The game master brings someone into a chase that is under way. */
export function BringIn({ encounterId, onClose }: { encounterId: string; onClose(): void }): ReactElement {
  const { chase, attempt } = useTable()
  return (
    <AddToCast
      title="Bring in"
      verb="Bring in"
      encounterId={encounterId}
      chase={chase}
      onAdd={(arrivals) => attempt(bringingIn(currentView().campaign, arrivals, () => crypto.randomUUID()))}
      onClose={onClose}
    />
  )
}
