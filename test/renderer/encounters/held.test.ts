import { expect, test } from 'vitest'
import { heldInWords } from '../../../renderer/encounters/held'

test('each chase that holds someone is named, once', () => {
  const magpie = { name: 'Magpie', holder: 'The toll' }
  expect(heldInWords([magpie])).toBe('Magpie is still in “The toll”')
  expect(heldInWords([magpie, { name: 'Mara', holder: 'The toll' }, { name: 'Jackal', holder: 'The ferry' }])).toBe(
    'Magpie, Mara and Jackal are still in “The toll” and “The ferry”',
  )
})
