import { expect, test, vi } from 'vitest'
import * as z from 'zod'
import { listOf } from '../../../app/input/fields'
import { parse } from '../../../app/input/parse'

test('an overlong list is refused before any of it is read', () => {
  const read = vi.fn(() => true)
  const schema = z.strictObject({ cars: listOf(z.custom(read), 2) })
  expect(() => parse(schema, { cars: [1, 2, 3] })).toThrow('Cars are limited to 2.')
  expect(read).not.toHaveBeenCalled()
  expect(parse(schema, { cars: [1, 2] })).toEqual({ cars: [1, 2] })
})
