import './Records.css'
import { ImagePlus, X } from 'lucide-react'
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Subject } from '../../app/encounter/cast'
import { call } from '../bridge'
import { attempt, edit } from '../campaign/edit'
import { Button, isTyping, Picture } from '../components'
import { kindOf } from './kinds'

/** A record's picture, at the head of its page. A click chooses one; so does a drop or a paste anywhere on the page. */
export function PictureControl({ record }: { record: Subject }): ReactElement {
  const { id, name, picture } = record
  const chooser = useRef<HTMLInputElement>(null)
  const set = (to: string | null, done: string): Promise<boolean> =>
    edit({ type: 'patch', list: kindOf(record).list, id, values: { picture: to } }, done)
  const take = (file: File | undefined): unknown =>
    file &&
    attempt(async () => {
      const { scalePicture } = await import('./scale-picture')
      await set(await call('picture:store', await scalePicture(file)), `${name} has a new picture`)
    })
  const isHovering = useIncomingPicture(take)
  const label = picture ? 'Change the picture' : 'Add a picture'
  return (
    <div className="picture-control" data-hovering={isHovering || undefined}>
      <button
        type="button"
        aria-label={label}
        title={`${label}: click, drop or paste`}
        onClick={() => chooser.current?.click()}
      >
        <Picture picture={picture} fallback={<ImagePlus size={20} />} />
      </button>
      {picture && (
        <Button icon={X} aria-label="Remove the picture" onClick={() => set(null, `Removed the picture of ${name}`)} />
      )}
      <input
        ref={chooser}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hidden
        onChange={({ target }) => {
          take(target.files?.[0])
          target.value = ''
        }}
      />
    </div>
  )
}

/** Takes pictures before the import sees them. Answers whether one is being held over the window. */
function useIncomingPicture(onFile: (file: File | undefined) => unknown): boolean {
  const [isHovering, setHovering] = useState(false)
  const take = useEffectEvent(onFile)
  useEffect(() => {
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    function claim(event: Event, data: DataTransfer | null): boolean {
      const isPicture = [...(data?.items ?? [])].find(({ kind }) => kind === 'file')?.type.startsWith('image/')
      if (!isPicture || document.querySelector('dialog:modal')) return false
      event.preventDefault()
      event.stopPropagation()
      return true
    }
    function onDrop(event: DragEvent): void {
      setHovering(false)
      if (claim(event, event.dataTransfer)) take(event.dataTransfer?.files[0])
    }
    function onPaste(event: ClipboardEvent): void {
      // A spreadsheet puts a picture beside its cells, and a file manager puts a name beside its file.
      const text = event.clipboardData?.getData('text/plain') ?? ''
      const isText = isTyping(event.target) ? text !== '' : /[\t\n]/.test(text)
      if (!isText && claim(event, event.clipboardData)) take(event.clipboardData?.files[0])
    }
    addEventListener('dragover', (event) => setHovering(claim(event, event.dataTransfer)), options)
    addEventListener('dragleave', (event) => event.relatedTarget ?? setHovering(false), options)
    addEventListener('drop', onDrop, options)
    addEventListener('paste', onPaste, options)
    return () => listening.abort()
  }, [])
  return isHovering
}
