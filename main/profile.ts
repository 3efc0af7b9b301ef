import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

function applicationData(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  if (process.platform === 'win32') return process.env.APPDATA ?? homedir()
  return process.env.XDG_CONFIG_HOME ?? join(homedir(), '.config')
}

/** Where settings and the error log live. Worked out without Electron, since the command line logs there too. */
export function profileFolder(): string {
  return resolve(process.env.MOTORPOOL_PROFILE ?? join(applicationData(), 'Motorpool'))
}
