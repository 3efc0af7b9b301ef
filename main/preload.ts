import { contextBridge, ipcRenderer } from 'electron'
import type { Wire } from '../app/ipc/channel'

// Two fixed IPC channels carry everything, so a page can reach nothing that main/desktop/ipc.ts does not check.
const wire: Wire = {
  call: (name, payload) => ipcRenderer.invoke('call', name, payload),
  listen: (listener) => void ipcRenderer.on('push', (_event, name, message) => listener(name, message)),
}

contextBridge.exposeInMainWorld('motorpool', wire)
