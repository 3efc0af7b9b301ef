import { readdirSync } from 'node:fs'
import { basename, extname, resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { unbundledNotices } from './.ci/notices.js'

/** An entry point for each file under `folder` whose name ends in `suffix`. */
function entries(folder: string, suffix: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(suffix))
  return Object.fromEntries(files.map((file) => [basename(file, extname(file)), resolve(folder, file)]))
}

/** The licences of the bundled libraries, for the About box. */
const license = { fileName: 'licences.txt' }

export default defineConfig({
  main: {
    plugins: [unbundledNotices(resolve())],
    build: {
      // The command line and its worker threads also run in plain Node.
      target: 'node20.19',
      externalizeDeps: false,
      license,
      rolldownOptions: {
        input: { index: resolve('main/index.ts'), cli: resolve('main/cli/index.ts'), ...entries('main', '.worker.ts') },
        // These read data files that lie beside their code.
        external: [/^pdfmake/, 'fontkit'],
        // Node starts CommonJS sooner than modules.
        output: {
          format: 'cjs',
          // Less text is compiled sooner. Names stay, for the stacks in the error log.
          minify: { compress: true, mangle: false },
          dynamicImportInCjs: false,
          entryFileNames: '[name].cjs',
          chunkFileNames: 'chunks/[name]-[hash].cjs',
        },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        input: { index: resolve('main/preload.ts') },
        // A sandboxed preload script cannot be a module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      target: 'chrome146',
      minify: true,
      license,
      chunkSizeWarningLimit: 1_200,
      rolldownOptions: {
        input: entries('renderer', '.html'),
        // Each file that a window asks for as it opens costs the main process about two milliseconds.
        output: {
          codeSplitting: {
            groups: [{ name: 'start', tags: ['$initial'], test: (id) => !/renderer.(?:player|main|index)\b/.test(id) }],
          },
        },
      },
    },
  },
})
