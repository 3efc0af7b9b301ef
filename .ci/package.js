// `npm run package [ELECTRON-BUILDER OPTION]...`: the installable app for this machine, in dist/.
import { join } from 'node:path'
import { buildChanged } from './build.js'
import { announceRuntime } from './runtime.js'
import { hasLinkedDependencies, installDependencies, root, run } from './shell.js'

if (hasLinkedDependencies()) {
  console.error('node_modules is a link, through which electron-builder would leave libraries out of the app.')
  process.exit(1)
}
installDependencies()
await buildChanged()

const { isOfficial, folder, version, libraries } = announceRuntime()
// Installers are made with tools from where Electron itself comes from, so with another runtime we stop short of them.
const unpacked = ['--dir', `-c.electronDist=${folder}`, `-c.electronVersion=${version}`]
const builder = join(root, 'node_modules', 'electron-builder', 'cli.js')
run(process.execPath, [builder, ...(isOfficial ? [] : unpacked), ...process.argv.slice(2)])
if (libraries) console.log(`This build needs LD_LIBRARY_PATH=${libraries} and --disable-gpu.`)
