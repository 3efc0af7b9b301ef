import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { Refusal } from '../../app/input/refusal'
import { engines } from '../../package.json'
import { dependencyFile, ROOT } from '../files'

/** The `electron` package downloads its binary when first asked for it, and prints why if it cannot. */
function findElectron(): string {
  if (process.env.ELECTRON_EXEC_PATH) return process.env.ELECTRON_EXEC_PATH
  const script = 'console.log(require(process.argv[1]))'
  const asked = spawnSync(process.execPath, ['-e', script, dependencyFile('electron')], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const executable = asked.stdout.trim().split('\n').at(-1)
  if (asked.status === 0 && executable) return executable
  throw new Refusal(
    `Electron could not be installed, for the reason above. It needs the internet once, and Node ${engines.node} (this is ${process.versions.node}); or set ELECTRON_EXEC_PATH to an Electron.`,
  )
}

function electronFlags(): string[] {
  const asked: string[] = JSON.parse(process.env.ELECTRON_CLI_ARGS ?? '[]')
  if (process.getuid?.() !== 0) return asked
  console.error('Chromium’s sandbox cannot start as root, so Motorpool is running without it.')
  return [...asked, '--no-sandbox']
}

/** Ubuntu 24.04 lets a program make a sandbox only through a helper that belongs to root, which npm cannot install. */
function whyItStopped(executable: string, flags: string[], env: NodeJS.ProcessEnv): string {
  const { stderr } = spawnSync(executable, [...flags, '--version'], { env, encoding: 'utf8', timeout: 10_000 })
  if (!/SUID sandbox helper|No usable sandbox/.test(stderr)) {
    return 'The desktop app could not start, or stopped unexpectedly.'
  }
  const helper = `'${join(dirname(executable), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`
  return `This system lets Chromium’s sandbox start only if its helper belongs to root. Run this once, then start Motorpool again: sudo chown root ${helper} && sudo chmod 4755 ${helper}`
}

/** Opens the desktop app, and stays until it quits. */
export async function open(campaign?: string, ...extra: string[]): Promise<void> {
  if (campaign !== undefined && !existsSync(campaign)) {
    throw new Refusal(`There is no command or campaign called “${campaign}”; motorpool --help lists the commands.`)
  }
  if (extra.length > 0) throw new Refusal(`The desktop app takes one campaign and nothing more, not “${extra[0]}”.`)
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Refusal('The desktop app needs a display; motorpool --help lists the commands that work without one.')
  }
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  const [executable, flags] = [findElectron(), electronFlags()]
  const args = [...flags, ROOT, ...(campaign === undefined ? [] : [resolve(campaign)])]
  const electron = spawn(executable, args, { env, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => electron.kill(signal))
  const [status] = await once(electron, 'exit').catch(() => [undefined])
  if (status !== 0) throw new Refusal(whyItStopped(executable, flags, env))
}
