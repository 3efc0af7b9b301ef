// npm runs this before packing, and when it installs Motorpool from a git address.
import { buildChanged } from './build.js'
import { installDependencies } from './shell.js'

installDependencies()
await buildChanged()
