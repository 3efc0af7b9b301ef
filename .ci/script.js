// `npm run script FILE.ts [ARGUMENT]...`: runs TypeScript, bundled as the app is so that its timings are true.
import { basename, join, resolve } from 'node:path'
import { buildChanged } from './build.js'
import { installDependencies, root, run } from './shell.js'

const [file, ...args] = process.argv.slice(2)
const outDir = join(root, '.cache', 'scripts', basename(file, '.ts'))

installDependencies()
await buildChanged()
const { build } = await import('vite')
await build({
  configFile: false,
  root,
  logLevel: 'error',
  build: {
    ssr: resolve(file),
    outDir,
    sourcemap: true,
    rolldownOptions: {
      // The development scripts find the project from their own place in it.
      external: (id) => id.includes('.ci/') && id.endsWith('.js'),
      makeAbsoluteExternalsRelative: false,
      output: {
        entryFileNames: 'index.js',
        paths: (id) => (id.includes('.ci/') ? `../../../.ci/${basename(id)}` : id),
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
})
run(process.execPath, ['--enable-source-maps', '--expose-gc', join(outDir, 'index.js'), ...args])
