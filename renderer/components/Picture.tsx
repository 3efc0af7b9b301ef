import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react'

interface PictureProps extends ComponentProps<'img'> {
  /** A record's `picture`. */
  picture: string | null
  /** Shown if there is no picture, or if its file is missing or broken. */
  fallback?: ReactNode
}

/** The picture of a vehicle or a person, in either window. */
export function Picture({ picture, fallback, className = '', ...rest }: PictureProps): ReactElement {
  const [broken, setBroken] = useState<string | null>(null)
  if (picture === null || picture === broken) return <>{fallback}</>
  const onError = (): void => setBroken(picture)
  return <img className={`picture ${className}`} src={`/pictures/${picture}`} alt="" onError={onError} {...rest} />
}
