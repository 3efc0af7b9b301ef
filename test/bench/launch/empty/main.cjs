const { app, BrowserWindow, Menu } = require('electron')

app.setPath('userData', process.env.MOTORPOOL_PROFILE)
Menu.setApplicationMenu(null)
app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 800 }).loadFile(process.env.EMPTY_PAGE))
