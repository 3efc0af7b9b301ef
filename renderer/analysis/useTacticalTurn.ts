import { useRef } from 'react'
import { isPass } from '../../app/analysis/run'
import { parseSetup } from '../../app/analysis/setup'
import { nextCommand } from '../../app/encounter/turn-order'
import { activeActor, passOf } from '../../app/encounter/turns'
import { toastProblem } from '../components/toast'
import { useTable } from '../table/context'
import { planOf } from './useSetup'

/**
 * Plays the turn of whoever has it, as ordinary actions; between turns, it rolls initiative or ends the round. It leaves
 * off when somebody's real dice are wanted, and takes the turn up again when next called.
 */
export function useTacticalTurn(encounterId: string, idle: boolean): () => void {
  const table = useTable()
  const latest = useRef({ ...table, idle })
  latest.current = { ...table, idle }
  const playing = useRef(false)

  async function play(): Promise<void> {
    const { system, chase, attempt } = latest.current
    const { tactics } = parseSetup(system, chase, { tactics: planOf(encounterId)?.tactics })
    const actor = activeActor(system, chase)
    const command = nextCommand(system, chase, tactics)
    const taken = await attempt(actor && isPass(command) ? passOf(chase, actor) : command)
    if (taken && actor && latest.current.idle && activeActor(system, latest.current.chase)?.id === actor.id)
      await play()
  }

  return () => {
    if (playing.current) return
    playing.current = true
    play()
      .catch(toastProblem)
      .finally(() => {
        playing.current = false
      })
  }
}
