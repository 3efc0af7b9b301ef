// The licences of what ships beside the bundles. Vite lists what is inside them.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

/** read-excel-file carries a copy of this library's code, which Vite takes for its own. */
const COPIED_INTO_OTHERS = ['saxen']

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

function folderOf(name, dependent) {
  const places = createRequire(join(dependent, 'package.json')).resolve.paths(name)
  return places.map((place) => join(place, name)).find(existsSync)
}

function noticeOf(folder) {
  const { name, version, license, author } = manifestIn(folder)
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim())
  const text = texts.join('\n\n') || `By ${author.name ?? author}. It names its licence and has no copy of its own.`
  return `## ${name} - ${version} (${license})\n\n${text}\n`
}

/** A Vite plugin that writes the notices of `dependencies`, and of all that they depend on. */
export function unbundledNotices(root) {
  return {
    name: 'unbundled-notices',
    generateBundle() {
      const folders = new Set([root, ...COPIED_INTO_OTHERS.map((name) => folderOf(name, root))])
      for (const folder of folders) {
        for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) folders.add(folderOf(name, folder))
      }
      folders.delete(root)
      const source = [...folders].sort().map(noticeOf).join('\n')
      this.emitFile({ type: 'asset', fileName: 'unbundled-licences.txt', source })
    },
  }
}
