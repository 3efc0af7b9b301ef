import { buildChanged } from '../../../.ci/build.js'
import { announceRuntime } from '../../../.ci/runtime.js'

export default async function setup() {
  await buildChanged()
  announceRuntime()
}
