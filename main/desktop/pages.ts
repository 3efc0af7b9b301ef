import { existsSync, readFileSync } from 'node:fs'
import { basename, extname } from 'node:path'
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
  '.jpg': 'image/jpeg',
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

/** Synchronous, because each of an asynchronous read's four steps would wait behind the rest of start-up. */
function builtBytes(path: string): Buffer | undefined {
  // Parsing the address has removed every "..", and the path is never decoded, so it stays inside the folder.
  const file = builtFile('renderer', path)
  return existsSync(file) ? readFileSync(file) : undefined
}

/** Serves the app's own files, and under /pictures/ those of the open campaign. */
export function servePages(picture: (name: string) => Buffer | undefined): void {
  protocol.handle(SCHEME, ({ url }) => {
    const { pathname } = new URL(url)
    const isPicture = pathname.startsWith('/pictures/')
    const bytes = isPicture ? picture(basename(pathname)) : builtBytes(pathname)
    // A picture that a sync has yet to bring is no error.
    if (!bytes) return new Response(null, { status: isPicture ? 204 : 404 })
    const type = CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream'
    const headers = { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY }
    return new Response(streamOf(bytes), { headers })
  })
}
