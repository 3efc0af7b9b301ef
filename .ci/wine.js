// `npm run test:wine [TEST]...`: builds a copy of the project and tests it with Node for Windows, under Wine.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { installDependencies, root, run } from './shell.js'

const TESTS = ['test/main/storage', 'test/main/cli', 'test/main/text-file', 'test/main/save-file', 'test/app/import']
const NODE_PACKAGE = 'nodejs=22.22.2'

const home = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'motorpool', 'wine')
const project = join(home, 'project')
const prefix = join(home, 'prefix')
// The overrides keep Wine from offering to download Mono and Gecko.
const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=' }

function windowsNode() {
  const folder = join(home, 'node')
  const node = process.env.WINDOWS_NODE ?? join(folder, 'node.exe')
  if (!process.env.WINDOWS_NODE && !existsSync(node)) {
    run('micromamba', ['create', '-qy', '-p', folder, '--platform', 'win-64', '-c', 'conda-forge', NODE_PACKAGE])
  }
  return node
}

function makePrefix() {
  const random = join(prefix, 'drive_c', 'windows', 'system32', 'bcryptprimitives.dll')
  if (existsSync(random)) return
  run('wine', ['wineboot', '-i'], { env })
  run('wine', ['winecfg', '-v', 'win10'], { env })
  if (existsSync(random)) return
  // Wine 8 lacks this library, from which the bundler wants one function that Wine has under another name.
  const exports = join(home, 'bcryptprimitives.def')
  writeFileSync(exports, 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n')
  run('ld', ['-m', 'i386pep', '--shared', '-e', '0', exports, '-o', random])
}

/** Our own dependencies, and beside each native one its build for Windows. */
function copyDependencies() {
  const lock = readFileSync(join(root, 'package-lock.json'), 'utf8')
  const stamp = join(project, 'node_modules', '.copied-for')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return
  rmSync(join(project, 'node_modules'), { recursive: true, force: true })
  run('cp', ['-RH', join(root, 'node_modules'), project])
  for (const [path, { version }] of Object.entries(JSON.parse(lock).packages)) {
    if (!path.endsWith('win32-x64-msvc')) continue
    const cwd = join(project, path)
    mkdirSync(cwd, { recursive: true })
    const wanted = `${path.split('node_modules/').at(-1)}@${version}`
    const archive = execFileSync('npm', ['pack', '--silent', wanted], { cwd, encoding: 'utf8' }).trim()
    run('tar', ['-xzf', archive, '--strip-components=1'], { cwd })
  }
  writeFileSync(stamp, lock)
}

function copySource() {
  for (const name of readdirSync(project)) {
    if (name !== 'node_modules') rmSync(join(project, name), { recursive: true })
  }
  const listed = execFileSync('git', ['ls-files', '-zco', '--exclude-standard'], { cwd: root, encoding: 'utf8' })
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(project, file))
  }
}

installDependencies()
mkdirSync(project, { recursive: true })
makePrefix()
copyDependencies()
copySource()

const tests = process.argv.length > 2 ? process.argv.slice(2) : TESTS
// Wine is slow to start a process, and some tests start dozens.
const options = ['--pool=threads', '--testTimeout=600000']
const vitest = [windowsNode(), 'node_modules/vitest/vitest.mjs', 'run', ...options, ...tests]
// Under Wine, Node cannot write to a pipe of the system's.
const log = join(home, 'tests.log')
const output = openSync(log, 'w')
console.error(`Testing under Wine. The output is gathered in ${log}, and shown at the end.`)
const { status } = spawnSync('wine', vitest, { cwd: project, env, stdio: ['ignore', output, output] })
console.log(readFileSync(log, 'utf8'))
process.exit(status ?? 1)
