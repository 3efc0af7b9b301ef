const { readFileSync } = require('node:fs')

/**
 * The megabytes that Electron's processes use. Linux's proportional size counts a shared page once in all; elsewhere
 * only the working sets can be had, which count it once for each process.
 */
exports.megabytesOf = (metrics) => {
  const proportional = (pid) => Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
  const kilobytes = ({ pid, memory }) => (process.platform === 'linux' ? proportional(pid) : memory.workingSetSize)
  return metrics.reduce((sum, each) => sum + kilobytes(each), 0) / 1024
}
