import type { ReactElement } from 'react'
import type { ImportQuestion } from '../../app/import/columns/recognise'
import type { GridPreview } from '../../app/import/preview'
import { Button, Select } from '../components'
import { SpeedUnitField } from './GridChoices'
import type { ChangeChoices } from './useImportPlan'
import { withColumn } from './useImportPlan'

interface QuestionCardProps {
  question: ImportQuestion
  grid: GridPreview
  onChange: ChangeChoices
}

/** What the import will not guess. */
export function QuestionCard({ question: { field, why, column }, grid, onChange }: QuestionCardProps): ReactElement {
  const isSpeed = field === 'maxSpeed'
  const columns = grid.columns.map(({ header }, value) => ({ value, label: header }))
  const title = !isSpeed
    ? 'Which column is the name?'
    : column === undefined
      ? 'Which column is the top speed?'
      : 'What unit are the speeds in?'
  return (
    <section className="import-question stack" aria-label={title}>
      <h3 className="name">{title}</h3>
      <p>{why}.</p>
      <div className="fields">
        {column !== undefined && <SpeedUnitField unit={null} onChange={onChange} />}
        <Select
          label={isSpeed ? 'Top speed column' : 'Name column'}
          width={200}
          value={column ?? -1}
          options={[{ value: -1, label: 'Choose…', disabled: true }, ...columns]}
          onChange={(chosen) => onChange((choices) => withColumn(choices, grid, chosen, field))}
        />
        {isSpeed && (
          <Button onClick={() => onChange((choices) => ({ ...choices, columns: { ...choices.columns, [field]: [] } }))}>
            Use each kind’s usual speed
          </Button>
        )}
      </div>
    </section>
  )
}
