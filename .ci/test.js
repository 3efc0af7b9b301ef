// `npm test`: from a fresh clone to every test.
import { buildChanged } from './build.js'
import { installDependencies, npm } from './shell.js'

installDependencies()
await buildChanged()
npm(['run', 'test:unit'])
npm(['run', 'test:e2e'])
