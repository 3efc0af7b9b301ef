import type { ReactElement } from 'react'
import { type Person, SIDES, type Vehicle } from '../../app/encounter/cast'
import { useCampaign, useForms } from '../campaign/store'
import { Checkbox } from '../components/Checkbox'
import { NumberField } from '../components/NumberField'
import { DetailPane } from '../components/Panes'
import { Section } from '../components/Section'
import { optionsOf, Select } from '../components/Select'
import { NotesField } from '../components/TextField'
import { ServiceRecord } from '../history/ServiceRecord'
import { SheetPreview } from '../print/SheetPreview'
import { RecordHead } from '../records/RecordHead'
import type { Shelf } from '../records/RecordScreen'
import { Tags } from '../records/Tags'
import { useRecordForm } from '../records/useRecordForm'
import { Weapons } from '../records/Weapons'
import { Seats } from './Seats'
import { SilhouettePicker } from './SilhouettePicker'

interface VehiclePageProps {
  vehicle: Vehicle
  /** Those aboard. */
  people: Person[]
  shelf: Shelf
}

export function VehiclePage({ vehicle, people, shelf }: VehiclePageProps): ReactElement {
  const form = useRecordForm(vehicle)
  const forms = useForms()
  const rulings = useCampaign((campaign) => campaign.rulings)
  const vehicles = useCampaign((campaign) => campaign.vehicles)
  return (
    <>
      <DetailPane>
        <RecordHead form={form} shelf={shelf} />
        <Section title="Stats">
          <forms.VehicleStats form={form} people={people} rulings={rulings} />
        </Section>
        <Seats form={form} people={people} />
        <Weapons form={form} gunners={people} />
        <ServiceRecord record={vehicle} />
        <Section title="Details">
          <div className="fields">
            <SilhouettePicker value={form.record.silhouette} onChange={form.field('silhouette').onChange} />
            <div>
              <div className="fields">
                <NumberField label="Seats" {...form.field('seats')} />
                <Select label="Usual side" width={120} options={optionsOf(SIDES)} {...form.field('side')} />
              </div>
              <Checkbox label="Secret from the player window" {...form.flag('secret')} />
            </div>
          </div>
          <NotesField label="Notes" {...form.field('notes')} />
        </Section>
        <Tags tags={form.record.tags} others={vehicles} onChange={form.field('tags').onChange} />
      </DetailPane>
      <SheetPreview vehicle={form.record} />
    </>
  )
}
