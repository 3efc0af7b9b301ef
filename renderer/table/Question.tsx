import './Question.css'
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react'
import { Button, type ButtonProps, oncePerPress, useKeys } from '../components'
import { takeFocus } from './focus'

interface QuestionProps extends Omit<ComponentProps<'section'>, 'title'> {
  /** "Mara Voss, how fast and which way?" */
  title: string
  /** At the right of the title: the rule, or the vehicle. */
  aside?: ReactNode
}

/** What the table is waiting for. It is the only amber thing on the screen, so there is one at a time. */
export function Question({ title, aside, className = '', children, ...section }: QuestionProps): ReactElement {
  const id = useId()
  return (
    <section className={`question ${className}`} aria-labelledby={id} {...section}>
      <div className="question-head">
        <h2 id={id} className="clip" title={title}>
          {title}
        </h2>
        {aside}
      </div>
      <div className="question-body">{children}</div>
    </section>
  )
}

/** A question's main button. It takes the focus, and a held Enter does not run on through question after question. */
export function EnterButton({ onPress, ...button }: ButtonProps & { onPress(): unknown }): ReactElement {
  useKeys({ Enter: oncePerPress(onPress) })
  return (
    <Button
      ref={takeFocus}
      variant="primary"
      shortcut="Enter"
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={onPress}
      {...button}
    />
  )
}
