// `npm start`: from a fresh clone to the running app.
import { join } from 'node:path'
import { buildChanged } from './build.js'
import { announceRuntime } from './runtime.js'
import { installDependencies, root, run } from './shell.js'

const cli = join(root, 'out', 'main', 'cli.js')
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY

installDependencies()
await buildChanged()

if (hasDisplay) {
  const { executable, flags } = announceRuntime()
  const env = { ...process.env, ELECTRON_EXEC_PATH: executable, ELECTRON_CLI_ARGS: JSON.stringify(flags) }
  run(process.execPath, [cli, ...process.argv.slice(2)], { env, cwd: process.env.INIT_CWD })
} else {
  console.log('The desktop app needs a display, and this machine has none.')
  console.log('The command line works without one. Run it here as `npx motorpool`.\n')
  run(process.execPath, [cli, '--help'])
}
