import { existsSync, readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { protocol } from 'electron'
import { builtFile } from '../files'

// Pages come from a scheme of our own, which unlike file: cannot reach the rest of the disk.
const SCHEME = 'motorpool'

/** Chromium keeps a zoom level for each host, so each window has its own. */
export const PAGES = { gm: `${SCHEME}://app/index.html`, player: `${SCHEME}://player/player.html` }

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ttf': 'font/ttf',
}

export function isOwnPage(url: string): boolean {
  return url.startsWith(`${SCHEME}://`)
}

/** Electron wants this before it is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Given the bytes themselves, a Response would copy them. */
function streamOf(bytes: Uint8Array): ReadableStream {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(bytes)
      controller.close()
    },
  })
}

export function servePages(): void {
  protocol.handle(SCHEME, ({ url }) => {
    // Parsing removes every "..", and the path is never decoded, so it stays inside the folder.
    const file = builtFile('renderer', new URL(url).pathname)
    if (!existsSync(file)) return new Response(null, { status: 404 })
    // Read at once: an asynchronous read would wait four times behind whatever else start-up is doing.
    const body = streamOf(readFileSync(file))
    const type = CONTENT_TYPES[extname(file)] ?? 'application/octet-stream'
    return new Response(body, { headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY } })
  })
}
