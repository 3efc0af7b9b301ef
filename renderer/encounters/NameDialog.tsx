import { type ReactElement, useEffect, useState } from 'react'
import { asTyped, Dialog, TextField } from '../components'

interface NameDialogProps {
  title: string
  verb: string
  name: string
  onName(name: string): unknown
  onClose(): void
}

export function NameDialog({ title, verb, name: first, onName, onClose }: NameDialogProps): ReactElement {
  const [name, setName] = useState(first)
  useEffect(() => {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select()
  }, [])
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={() => {
        onClose()
        onName(name)
      }}
      verb={verb}
    >
      <TextField label="Name" required {...asTyped(name, setName)} />
    </Dialog>
  )
}
