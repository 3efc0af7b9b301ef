// `npm start [ARGUMENT]...`: from a fresh clone to `motorpool [ARGUMENT]...`.
import { join } from 'node:path'
import { buildChanged } from './build.js'
import { announceRuntime } from './runtime.js'
import { installDependencies, root, run } from './shell.js'

const args = process.argv.slice(2)
const env = { ...process.env }

installDependencies()
await buildChanged()

if (process.platform !== 'linux' || env.DISPLAY || env.WAYLAND_DISPLAY) {
  const { executable, flags } = announceRuntime()
  env.ELECTRON_EXEC_PATH = executable
  env.ELECTRON_CLI_ARGS ??= JSON.stringify(flags)
} else if (args.length === 0) {
  console.log('The desktop app needs a display, and this machine has none.')
  console.log('The command line works without one: here, type `npx motorpool` and a command.\n')
  args.push('--help')
}
run(process.execPath, [join(root, 'out', 'main', 'cli.cjs'), ...args], { env, cwd: env.INIT_CWD })
