import { useEffect, useState } from 'react'
import { isTyping, toast } from '../components'
import { importFrom, useTransfer } from './transfer'

/** Any other dialog, the preview included, holds work that an import would sweep away. */
function isWelcome(): boolean {
  return useTransfer.getState().stage.at === 'source' || !document.querySelector('dialog:modal')
}

function importFiles([file, ...others]: File[]): void {
  if (others.length > 0) toast('Import one file at a time.', { problem: true })
  else if (file) void importFrom(file)
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || isTyping(target) || !isWelcome()) return
  // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
  const text = clipboardData.getData('text/plain')
  const asked = useTransfer.getState().stage.at === 'source'
  if (text === '') importFiles([...clipboardData.files])
  else if (asked || /\t|\n.|\b(?:AC|HP|HD|speed):? \d/i.test(text)) void importFrom({ from: 'paste', text })
}

/** Imports what is dropped on the window or pasted outside a field. Answers whether a file is being held over it. */
export function useIncoming(): boolean {
  const [hovering, setHovering] = useState(false)
  useEffect(() => {
    const listening = new AbortController()
    const options = { signal: listening.signal }
    const accept = (event: DragEvent): boolean => {
      if (!event.dataTransfer?.types.includes('Files')) return false
      event.preventDefault()
      event.dataTransfer.dropEffect = isWelcome() ? 'copy' : 'none'
      return isWelcome()
    }
    const onDrop = (event: DragEvent): void => {
      setHovering(false)
      if (accept(event)) importFiles([...(event.dataTransfer?.files ?? [])])
    }
    window.addEventListener('dragover', (event) => setHovering(accept(event)), options)
    window.addEventListener('dragleave', (event) => event.relatedTarget ?? setHovering(false), options)
    window.addEventListener('drop', onDrop, options)
    window.addEventListener('paste', onPaste, options)
    return () => listening.abort()
  }, [])
  return hovering
}
