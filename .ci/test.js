// `npm test`: from a fresh clone to every test.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { buildChanged } from './build.js'
import { installDependencies, root } from './shell.js'

const start = (script, stdio) => spawn(`npm run ${script}`, { cwd: root, shell: true, stdio })

installDependencies()
await buildChanged()

// Each suite waits a good deal for the disk and for processes, so they run side by side. The unit tests report last.
const [unit, windows] = [start('test:unit', 'pipe'), start('test:e2e', 'inherit')]
const report = []
for (const stream of [unit.stdout, unit.stderr]) stream.on('data', (chunk) => report.push(chunk))
const [[unitStatus], [windowStatus]] = await Promise.all([once(unit, 'close'), once(windows, 'close')])
process.stdout.write(Buffer.concat(report))
if (windowStatus !== 0) console.error('The window tests failed. Their report is above that of the unit tests.')
process.exitCode = unitStatus === 0 && windowStatus === 0 ? 0 : 1
