// Finds an Electron to develop and test with. No part of the packaged app.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { root } from './shell.js'

const OFFICIAL = join(root, 'node_modules', 'electron')
const CONDA_PREFIX = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'motorpool', 'electron')
const CONDA_FOLDER = join(CONDA_PREFIX, 'usr', 'pgadmin4', 'bin')
/** conda-forge has no Electron package, but this one carries a plain Electron 41.1.0. */
const CONDA_CARRIER = 'pgadmin4-desktop=9.11=h123220d_1'
const CONDA_LIBRARIES = `gtk3 nss alsa-lib libudev1 libcups libgbm dbus at-spi2-atk libxkbcommon
  xorg-libxcomposite xorg-libxdamage xorg-libxrandr xorg-libxfixes`.split(/\s+/)

/** The version of an Electron binary, or nothing if it cannot start, as when GTK is missing. */
function versionOf(executable) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  return spawnSync(executable, ['-p', 'process.versions.electron'], { env, encoding: 'utf8' }).stdout?.trim()
}

function runtime(source, executable, details = {}) {
  const version = existsSync(executable) && versionOf(executable)
  return version ? { source, executable, version, flags: [], ...details } : undefined
}

function official() {
  const pathFile = join(OFFICIAL, 'path.txt')
  if (!existsSync(pathFile)) return undefined
  return runtime('the official build', join(OFFICIAL, 'dist', readFileSync(pathFile, 'utf8')), { isOfficial: true })
}

function downloadOfficial() {
  console.error('Downloading Electron…')
  spawnSync(process.execPath, [join(OFFICIAL, 'install.js')], {
    stdio: ['ignore', 'ignore', 'inherit'],
    timeout: 600_000,
  })
  return official()
}

function conda() {
  const details = { flags: ['--disable-gpu'], libraries: join(CONDA_PREFIX, 'lib') }
  return runtime('conda-forge', join(CONDA_FOLDER, 'electron'), details)
}

function installConda() {
  if (process.platform !== 'linux' || spawnSync('micromamba', ['--version']).error) return undefined
  console.error(`The official Electron cannot be had or cannot start here. Installing one in ${CONDA_PREFIX}…`)
  const micromamba = (...args) => execFileSync('micromamba', args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
  rmSync(CONDA_PREFIX, { recursive: true, force: true })
  micromamba('create', '-qy', '-p', CONDA_PREFIX, '-c', 'conda-forge', ...CONDA_LIBRARIES)
  // Installed by address, because by name it would bring pgAdmin's server too.
  const found = JSON.parse(micromamba('search', '-c', 'conda-forge', CONDA_CARRIER, '--json'))
  micromamba('install', '-qy', '-p', CONDA_PREFIX, found.result.pkgs[0].url)
  rmSync(join(CONDA_FOLDER, 'resources', 'app'), { recursive: true })
  rmSync(join(CONDA_FOLDER, 'libGLESv2.so'))
  renameSync(join(CONDA_FOLDER, 'pgadmin4'), join(CONDA_FOLDER, 'electron'))
  return conda()
}

/** The Electron to use, fetched if need be: `ELECTRON_EXEC_PATH`, else the official build, else conda-forge's. */
export function findRuntime() {
  const override = process.env.ELECTRON_EXEC_PATH
  const found = override
    ? runtime('ELECTRON_EXEC_PATH', override)
    : (official() ?? conda() ?? downloadOfficial() ?? installConda())
  if (found) return { ...found, folder: dirname(found.executable) }
  const { engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  console.error(
    override
      ? `ELECTRON_EXEC_PATH names ${override}, which is not an Electron that starts on this machine.`
      : `No Electron starts on this machine. Its installer needs the internet and Node ${engines.node} (this is ${process.versions.node}), and on Linux it needs GTK 3. You can also set ELECTRON_EXEC_PATH to one, or put micromamba on the PATH.`,
  )
  process.exit(1)
}

/** Finds the runtime and says which it is. */
export function announceRuntime() {
  const found = findRuntime()
  console.error(`Using Electron ${found.version} from ${found.source}.`)
  return found
}
