// npm runs this before packing, and when it installs Motorpool from a git address.
import { lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildChanged } from './build.js'
import { installDependencies, npm, root } from './shell.js'

/**
 * Installing globally from git, npm links its temporary clone where the package belongs, installs through the link
 * and then deletes the clone, leaving nothing. A real folder in the link's place survives, but needs its dependencies.
 */
function replaceTemporaryLink() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global_prefix: prefix = '' } = process.env
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'motorpool')
  if (!fromGit || !lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return
  if (realpathSync(installed) !== realpathSync(root)) return
  unlinkSync(installed)
  mkdirSync(installed)
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  writeFileSync(join(installed, 'package.json'), JSON.stringify({ dependencies, peerDependencies }))
  npm(['install', '--no-global', '--prefix=.', '--no-package-lock', '--no-audit'], installed)
}

installDependencies()
await buildChanged()
replaceTemporaryLink()
