import type { ReactElement } from 'react'
import { call } from '../bridge'
import { attempt, edit, leaving } from '../campaign/edit'
import { useSystem, useView } from '../campaign/store'
import { Button, Dialog, Section, TextField } from '../components'
import { MoneySettings } from '../purse/MoneySettings'
import { exportCampaign } from '../transfer/transfer'
import { go } from './route'

export function CampaignDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { campaign, folder } = useView((view) => view)
  const system = useSystem()
  return (
    <Dialog
      title="Campaign"
      onClose={onClose}
      verb="Done"
      actions={
        <Button className="pull" onClick={() => leaving(() => call('campaign:close'))}>
          Close campaign
        </Button>
      }
    >
      <div className="fields">
        <TextField
          label="Name"
          width="grow"
          required
          hint={`Played under the ${system.name} rules`}
          value={campaign.name}
          onCommit={(name, typing) => edit({ type: 'setCampaign', name, typing })}
        />
        <TextField
          label="In-game date"
          width={180}
          hint="In any calendar"
          value={campaign.date}
          onCommit={(date, typing) => edit({ type: 'setCampaign', date, typing })}
        />
      </div>
      <Section title="Money">
        <MoneySettings />
      </Section>
      <Section title="Where it is kept">
        <p className="small muted anywhere">{folder}</p>
        <div className="row">
          <Button onClick={() => attempt(() => call('campaign:show-folder'))}>Show folder</Button>
          <Button
            onClick={() => {
              onClose()
              go('backups')
            }}
          >
            Backups
          </Button>
          <Button onClick={exportCampaign}>Export as one file</Button>
        </div>
      </Section>
    </Dialog>
  )
}
