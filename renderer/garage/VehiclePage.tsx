import type { ReactElement } from 'react'
import { type Person, SIDES, type Vehicle } from '../../app/encounter/cast'
import { useCampaign, useForms } from '../campaign/store'
import { useStaging } from '../campaign/system-parts'
import { Checkbox, DetailPane, NotesField, NumberField, optionsOf, Section, Select } from '../components'
import { ServiceRecord } from '../history/ServiceRecord'
import { SheetPreview } from '../print/SheetPreview'
import { ConditionFields } from '../records/ConditionFields'
import { useHolder } from '../records/lookups'
import { RecordHead, useRecordForm } from '../records/RecordHead'
import type { RecordActions } from '../records/RecordScreen'
import { Tags } from '../records/Tags'
import { Weapons } from '../records/Weapons'
import { ColourPicker } from './ColourPicker'
import { Seats } from './Seats'
import { SilhouettePicker } from './SilhouettePicker'

interface VehiclePageProps {
  vehicle: Vehicle
  /** Those aboard. */
  people: Person[]
  actions: RecordActions
}

export function VehiclePage({ vehicle, people, actions }: VehiclePageProps): ReactElement {
  const form = useRecordForm(vehicle)
  const forms = useForms()
  const staging = useStaging()
  const held = useHolder(vehicle.id) !== undefined
  const rulings = useCampaign((campaign) => campaign.rulings)
  const vehicles = useCampaign((campaign) => campaign.vehicles)
  return (
    <>
      <DetailPane>
        <RecordHead form={form} actions={actions} />
        <Section title="Stats">
          <forms.VehicleStats form={form} people={people} held={held} rulings={rulings} />
        </Section>
        <Seats form={form} people={people} />
        <Weapons form={form} gunners={people} />
        <ServiceRecord record={vehicle} />
        <ConditionFields form={form} />
        <Section title="How it usually starts">
          <div className="fields">
            <Select label="Usual side" width={120} options={optionsOf(SIDES)} {...form.field('side')} />
            {staging && <staging.Start vehicle={form.record} onChange={form.change} />}
            {staging?.Position && <staging.Position vehicle={form.record} onChange={form.change} />}
          </div>
          <Checkbox label="Secret from the player window" {...form.flag('secret')} />
        </Section>
        <Section title="Details">
          <div className="fields">
            <SilhouettePicker
              colour={form.record.colour}
              value={form.record.silhouette}
              onChange={form.field('silhouette').onChange}
            />
            <NumberField label="Seats" {...form.field('seats')} />
            <ColourPicker value={form.record.colour} onChange={form.field('colour').onChange} />
          </div>
          <NotesField label="Notes" {...form.field('notes')} />
        </Section>
        <Tags tags={form.record.tags} others={vehicles} onChange={form.field('tags').onChange} />
      </DetailPane>
      <SheetPreview vehicle={form.record} />
    </>
  )
}
