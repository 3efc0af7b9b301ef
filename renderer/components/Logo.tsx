import type { ReactElement } from 'react'

/** The route shield. */
export function Logo({ size = 24 }: { size?: number }): ReactElement {
  return (
    <svg viewBox="0 0 24 26" width={size} height={(size * 26) / 24} aria-hidden="true">
      <path
        fill="currentColor"
        fillRule="evenodd"
        d="M1 2Q7 4 12 .5Q17 4 23 2V12Q23 21 12 25.500Q1 21 1 12ZM6 8V17H9V12.500L12 16L15 12.500V17H18V8H15L12 11.800L9 8Z"
      />
    </svg>
  )
}
