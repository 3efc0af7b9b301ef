import './Field.css'
import { Search } from 'lucide-react'
import { type ComponentProps, type ReactElement, useRef } from 'react'
import { Key } from './Button'
import { useKeys } from './useKeys'
import { useMenu } from './useMenu'

interface SearchBoxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  value: string
  onChange: (value: string) => void
  /** A key that brings the focus here, usually "/". */
  shortcut?: string
}

export function SearchBox({ label, onChange, shortcut, ...rest }: SearchBoxProps): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  const select = (): void => input.current?.select()
  useKeys(shortcut ? { [shortcut]: select } : {})
  useMenu('find', shortcut !== undefined && select)
  return (
    <div className="field-box search-box">
      <Search size={17} />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
      {shortcut && !rest.value && <Key shortcut={shortcut} decorative />}
    </div>
  )
}
