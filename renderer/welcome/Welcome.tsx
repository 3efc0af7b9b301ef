import './Welcome.css'
import { X } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { SYSTEM_IDS, type SystemId, systemOf } from '../../app/systems'
import { call } from '../bridge'
import { attempt } from '../campaign/edit'
import { createCampaign } from '../campaign/mirror'
import { useAppState } from '../campaign/store'
import { Button, Logo, Section, Silhouette } from '../components'
import { VIEWS } from '../systems'
import { Failure } from './Failure'
import { NewCampaignDialog } from './NewCampaignDialog'

export function Welcome(): ReactElement {
  const failure = useAppState((appState) => appState.failure)
  return (
    <div className="welcome">
      <header className="welcome-banner">
        <h1>
          <Logo size={40} /> Motorpool
        </h1>
        <p>Keep the cars and crews, run the chase, and remember every dent.</p>
        <div className="welcome-road">
          <Silhouette name="coupe" tint="route" width={130} />
          <Silhouette name="motorcycle" width={130} />
          <Silhouette name="armored-truck" width={130} />
        </div>
      </header>
      <main className="welcome-body">
        {failure && <Failure failure={failure} />}
        <Recents />
        <Starts />
      </main>
    </div>
  )
}

function Starts(): ReactElement {
  const [empty, setEmpty] = useState<SystemId>()
  const [busy, setBusy] = useState(false)
  async function startSample(rules: SystemId): Promise<void> {
    setBusy(true)
    await attempt(() => createCampaign({ rules, sample: true }))
    setBusy(false)
  }
  return (
    <>
      <Section title="Start a campaign">
        <ul>
          {SYSTEM_IDS.map((rules) => {
            const { name } = systemOf(rules)
            return (
              <li key={rules} className="row welcome-system">
                <div>
                  <h3>{name}</h3>
                  <p className="muted">{VIEWS[rules].pitch}</p>
                </div>
                <Button
                  variant="primary"
                  aria-label={`Try the sample: ${name}`}
                  disabled={busy}
                  onClick={() => startSample(rules)}
                >
                  Try the sample
                </Button>
                <Button aria-label={`Start empty: ${name}`} onClick={() => setEmpty(rules)}>
                  Start empty
                </Button>
              </li>
            )
          })}
        </ul>
        <p className="small muted">A sample comes with vehicles, crews and a chase that is ready to run.</p>
      </Section>
      <Section title="Open one you have">
        <div className="row">
          <Button shortcut="Mod+O" onClick={() => attempt(() => call('campaign:open', 'folder'))}>
            Open a campaign folder
          </Button>
          <Button onClick={() => attempt(() => call('campaign:open', 'exported-file'))}>Open an exported file</Button>
        </div>
      </Section>
      {empty && <NewCampaignDialog rules={empty} onClose={() => setEmpty(undefined)} />}
    </>
  )
}

function Recents(): ReactElement | null {
  const recents = useAppState((appState) => appState.recents)
  if (recents.length === 0) return null
  return (
    <Section title="Recent">
      <ul>
        {recents.map(({ name, folder }, place) => (
          <li key={folder} className="welcome-recent">
            <button type="button" onClick={() => attempt(() => call('campaign:open-recent', place))}>
              <span className="name clip tone-route">{name}</span> <span className="small muted clip">{folder}</span>
            </button>
            <Button
              variant="quiet"
              icon={X}
              aria-label={`Take ${name} off this list`}
              onClick={() => attempt(() => call('campaign:forget-recent', place))}
            />
          </li>
        ))}
      </ul>
    </Section>
  )
}
