import { useEffect, useEffectEvent } from 'react'
import type { MenuCommand } from '../../app/ipc/desktop'
import { onMenu } from '../bridge'

/** Answers a native menu's command, which is greyed out while nothing does. */
export function useMenu(command: MenuCommand, act: (() => unknown) | false | undefined): void {
  const run = useEffectEvent(() => (act ? act() : undefined))
  const enabled = Boolean(act)
  useEffect(() => (enabled ? onMenu(command, () => run()) : undefined), [command, enabled])
}
