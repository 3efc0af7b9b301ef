import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { FuseV1Options, FuseVersion, flipFuses, getCurrentFuseWire } from '@electron/fuses'
import { hasLinkedDependencies } from '../../.ci/shell.js'
import { ROOT } from '../../main/files'
import { expect, test } from './harness'
import { playAndPrint } from './harness/game-night'

const EXECUTABLE = { linux: 'motorpool', win32: 'Motorpool.exe', darwin: 'Motorpool.app/Contents/MacOS/Motorpool' }
const FUSE_ON = '1'.charCodeAt(0)

function packageInto(folder: string) {
  execFileSync(process.execPath, [join(ROOT, '.ci', 'package.js'), '--dir', `-c.directories.output=${folder}`], {
    stdio: 'pipe',
  })
  const unpacked = readdirSync(folder).find((name) => /unpacked$|^mac/.test(name))
  return join(folder, unpacked, EXECUTABLE[process.platform])
}

test('the packaged app is fused, and runs a chase and prints a sheet away from the checkout', async ({ app }) => {
  test.skip(hasLinkedDependencies(), 'electron-builder cannot follow a linked node_modules.')
  test.slow()
  const packaged = packageInto(join(app.folder, 'dist'))

  const wire = await getCurrentFuseWire(packaged)
  const isOn = (fuse: keyof typeof FuseV1Options) => wire[FuseV1Options[fuse]] === FUSE_ON
  const backDoors = ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments'] as const
  expect(backDoors.filter(isOn)).toEqual([])
  expect(isOn('OnlyLoadAppFromAsar')).toBe(true)

  // Playwright drives an app through the inspector, so this throwaway copy gets that one fuse back.
  await flipFuses(packaged, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: process.platform === 'darwin',
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  })
  await app.launch({ packaged })
  expect(await playAndPrint(app)).toMatch(/MAGPIE.*東京/is)

  await app.call('backups:take')
  await app.menu(process.platform === 'darwin' ? 'Motorpool' : 'Help', 'About Motorpool')
  await expect.poll(() => app.openedPaths()).toEqual([join(app.profile, 'notices.txt')])
})
