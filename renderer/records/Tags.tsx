import './Records.css'
import { X } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import type { Subject } from '../../app/encounter/cast'
import { Button, LinkButton, Picker, Section } from '../components'
import { tagsIn } from './listing'

interface TagsProps {
  tags: string[]
  /** Their tags are offered. */
  others: readonly Subject[]
  onChange: (tags: string[]) => void
}

export function Tags({ tags, others, onChange }: TagsProps): ReactElement {
  const [adding, setAdding] = useState(false)
  const add = (tag: string): void => onChange([...new Set([...tags, tag])])
  return (
    <Section title="Tags" action={<LinkButton onClick={() => setAdding(true)}>Add a tag</LinkButton>}>
      <div className="row">
        {tags.length === 0 && <p className="small muted">The first tag is the heading that it is listed under.</p>}
        {tags.map((tag) => (
          <span key={tag} className="tag">
            <span className="clip">{tag}</span>
            <Button
              variant="quiet"
              icon={X}
              aria-label={`Remove the tag ${tag}`}
              onClick={() => onChange(tags.filter((other) => other !== tag))}
            />
          </span>
        ))}
      </div>
      {adding && (
        <Picker
          title="Add a tag"
          items={tagsIn(others)
            .filter((tag) => !tags.includes(tag))
            .map((tag) => ({ id: tag, name: tag }))}
          empty="Type a tag, such as Party or Police."
          onPick={({ name }) => add(name)}
          onCreate={add}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  )
}
