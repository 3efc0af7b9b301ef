import { expect, test } from 'vitest'
import { promptOf } from '../../../app/encounter/pause'
import { act, newGame } from '../../../app/encounter/play'
import { oldSchool } from '../../../app/old-school'
import { parseScript } from '../../../app/scripts/script'
import { scriptWith } from '../old-school/chase'

const crew = ['kit', 'ash', 'bo']

/** Four aboard at 85 mph, where a plain check needs 12. The app's own dice all show 1. */
function context(rollers = {}) {
  const { opening } = parseScript(
    scriptWith({ people: crew.map((id) => ({ id })), coupe: { speed: 85, passengers: crew } }),
  )
  let game = newGame(opening, { sides: ['quarry'], people: [], incidental: false, ...rollers })
  const send = (action) => {
    game = act(oldSchool, game, action, (count) => count)
    return game
  }
  return {
    send,
    check: () => send({ type: 'attempt', command: { do: 'driveCheck', vehicle: 'coupe' } }),
    reply: (...reply) => send({ type: 'reply', reply }),
    asked: () =>
      promptOf(oldSchool, game.chase, game.play.pause).requests.map((request) => `${request.for} ${request.by}`),
  }
}

test('a roll-over with four aboard takes four prompts, and nothing changes until the last', () => {
  const { check, reply, asked } = context()
  check()
  expect(asked()).toEqual(['drive mara'])
  reply(1)
  expect(asked()).toEqual(['damage coupe'])
  reply(30)
  expect(asked()).toEqual(['save mara', 'save kit', 'save ash', 'save bo'])
  expect(reply(20, 20, 2, null).chase.vehicles[0].hp).toBe(60)
  expect(asked()).toEqual(['survive ash', 'survive bo'])
  const { chase, play } = reply(12, null)
  expect(chase.people.map(({ hp, condition }) => `${hp} ${condition}`)).toEqual([
    '23 ok',
    '30 ok',
    '3 ok',
    '-5 critical',
    '-5 dead',
  ])
  expect(play).toMatchObject({ cursor: 1, pause: null })
})

test('a person can differ from their side, and incidental dice can be asked for', () => {
  const { check, reply, asked } = context({ people: [{ id: 'kit', rolls: false }], incidental: true })
  check()
  reply(1)
  expect(asked()).toEqual(['distance coupe'])
  reply(2)
  reply(10)
  expect(asked()).toEqual(['save mara', 'save ash', 'save bo'])
})

test('an impossible total is refused, and the question stands', () => {
  const { check, reply, asked } = context()
  check()
  expect(() => reply(21)).toThrow('1d20 cannot show 21; it gives 1 to 20.')
  expect(asked()).toEqual(['drive mara'])
})

test('a typo is taken back with all that the app rolled after it', () => {
  const { send, check, reply, asked } = context()
  check()
  reply(1)
  expect(send({ type: 'takeBack' }).play.pause.answers).toEqual([])
  expect(asked()).toEqual(['drive mara'])
})

test('a typo that finished the step is taken back too', () => {
  const { send, check, reply } = context()
  check()
  expect(reply(19).play.cursor).toBe(1)
  expect(send({ type: 'takeBack' }).play.cursor).toBe(0)
  expect(reply(12).play.steps.map(({ answers }) => answers[0].total)).toEqual([12])
})

test('abandoning an action keeps what could be redone, and a new step drops it', () => {
  const { send, check, reply } = context()
  check()
  reply(20)
  send({ type: 'undo' })
  check()
  expect(() => check()).toThrow('A roll is waiting')
  expect(send({ type: 'abandon' }).play).toMatchObject({ pause: null, cursor: 0, steps: [{}] })
  send({ type: 'attempt', command: { do: 'note', text: 'Rain' } })
  expect(() => send({ type: 'redo' })).toThrow('There is nothing to redo.')
})
