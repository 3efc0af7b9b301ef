import type { ComponentProps, ReactElement } from 'react'

/** A named region that scrolls, which the keyboard must therefore be able to reach. Its class gives its overflow. */
export function ScrollRegion({ label, ...rest }: { label: string } & ComponentProps<'section'>): ReactElement {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: only the focus lets the arrow keys scroll it.
  return <section aria-label={label} tabIndex={0} {...rest} />
}
