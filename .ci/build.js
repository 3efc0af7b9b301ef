import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './shell.js'

const SETTINGS = ['electron.vite.config.ts', 'package.json', 'package-lock.json']
const SOURCES = {
  main: ['app', 'main', 'resources'],
  preload: ['main/preload.ts'],
  renderer: ['app', 'renderer', 'resources'],
}

function lastChanged(path) {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => lastChanged(join(path, name))))
}

const stampOf = (part) => join(root, 'out', part, '.built')

function isStale(part) {
  const builtAt = lastChanged(stampOf(part))
  return [...SETTINGS, ...SOURCES[part]].some((source) => lastChanged(join(root, source)) >= builtAt)
}

/** Does what `npm run build` does, but only for the parts whose source has changed. */
export async function buildChanged(parts = Object.keys(SOURCES)) {
  const stale = parts.filter(isStale)
  if (stale.length === 0) return
  const started = new Date()
  const environment = { ...process.env }
  process.env.NODE_ENV = 'production'
  process.env.NODE_ENV_ELECTRON_VITE = 'production'
  try {
    const [{ resolveConfig }, { build }] = await Promise.all([import('electron-vite'), import('vite')])
    const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production')
    for (const part of stale) {
      await build({ ...config[part], logLevel: 'error' })
      writeFileSync(stampOf(part), '')
      utimesSync(stampOf(part), started, started)
    }
  } finally {
    for (const name of Object.keys(process.env)) delete process.env[name]
    Object.assign(process.env, environment)
  }
}
