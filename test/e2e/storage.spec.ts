import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { ROOT } from '../../main/files'
import { expect, test } from './harness'
import { campaignOf, launchCampaign, savedCampaign } from './harness/campaign'
import { button } from './harness/controls'

const shown = async (app) => {
  const name = await app.page.getByRole('textbox', { name: 'Name', exact: true }).inputValue()
  return (campaign) => campaign.vehicles.find((vehicle) => vehicle.name === name)
}

test('after kill -9 the campaign opens at once, with a number that was still in its field', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const vehicleIn = await shown(app)
  const before = savedCampaign(folder)
  const field = app.page.getByRole('textbox', { name: 'Top speed' })
  const speed = () => vehicleIn(savedCampaign(folder)).maxSpeed
  await field.fill('77')
  await expect.poll(speed).toBe(77)
  await field.press('Escape')
  await expect.poll(() => savedCampaign(folder)).toEqual(before)
  await field.fill('133')
  await expect.poll(speed).toBe(133)
  await app.quit('SIGKILL')
  await app.launch()
  expect(vehicleIn(await campaignOf(app)).maxSpeed).toBe(133)
})

test('a change that waits says so over its dialog and is made once; a conflicted copy is chosen', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const { page } = app
  const vehicleIn = await shown(app)
  const { hp } = vehicleIn(savedCampaign(folder))
  const copy = 'campaign (Sam’s conflicted copy).json'
  copyFileSync(join(folder, 'campaign.json'), join(app.folder, copy))

  await page.getByRole('button', { name: /^(Record )?damage/i }).click()
  await page.keyboard.type('5')
  renameSync(folder, `${folder}-unplugged`)
  await page.keyboard.press('Enter')
  const waiting = page.getByRole('dialog', { name: 'Your last change is not saved' })
  await expect(waiting).toContainText('its folder is no longer there')
  renameSync(`${folder}-unplugged`, folder)
  await waiting.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(vehicleIn(savedCampaign(folder)).hp).toBe(hp - 5)

  renameSync(join(app.folder, copy), join(folder, copy))
  await app.call('files:check')
  await expect(page.getByText(copy)).toBeVisible()
  await button(app, 'Compare and choose').click()
  await expect(page.getByRole('region', { name: 'In use now' })).toContainText(`hit points ${hp - 5}`)
  expect(await app.accessibilityProblems()).toEqual([])
  await button(app, 'Use this version').click()
  await expect(page.getByText(copy)).toHaveCount(0)
  expect(vehicleIn(savedCampaign(folder)).hp).toBe(hp)

  await app.call('backups:take')
  await app.menu('File', 'Backups')
  await button(app, 'Compare').waitFor()
  await button(app, 'Compare').click()
  await button(app, 'Use this version').click()
  await expect.poll(() => vehicleIn(savedCampaign(folder)).hp).toBe(hp - 5)
  await page.getByRole('row', { name: 'Made by you' }).getByRole('button').dblclick()
  await expect.poll(() => vehicleIn(savedCampaign(folder)).hp).toBe(hp)
  await expect(page.getByText('Restored the backup')).toBeVisible()
  await app.menu('Edit', 'Undo')
  await expect.poll(() => vehicleIn(savedCampaign(folder)).hp).toBe(hp - 5)
})

test('a picture is chosen, dropped or pasted, comes out upright and small, and may be missing', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const { page } = app
  const vehicleIn = await shown(app)
  const draw = async (type, width, height) => {
    const bytes = await page.evaluate(
      async ([type, width, height]) => {
        const canvas = new OffscreenCanvas(width, height)
        const context = canvas.getContext('2d')
        context.fillStyle = '#c33'
        context.fillRect(0, 0, width / 2, height)
        return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())]
      },
      [type, width, height],
    )
    return Buffer.from(bytes)
  }
  const choose = (name, bytes) => {
    writeFileSync(join(app.folder, name), bytes)
    return page.locator('.picture-control input').setInputFiles(join(app.folder, name))
  }
  const send = (how, type, bytes) =>
    page.evaluate(
      ([how, type, bytes]) => {
        const data = new DataTransfer()
        data.items.add(new File([new Uint8Array(bytes)], 'picture', { type }))
        const options = { bubbles: true, dataTransfer: data, clipboardData: data }
        document.body.dispatchEvent(how === 'drop' ? new DragEvent(how, options) : new ClipboardEvent(how, options))
      },
      [how, type, [...bytes]],
    )
  const image = page.locator('.picture-control img')
  const size = () => image.evaluate(({ naturalWidth, naturalHeight }) => [naturalWidth, naturalHeight])

  // A phone held upright stores its photo on its side, with an Exif note of the turn.
  const sideways = await draw('image/jpeg', 2048, 1024)
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex')
  await choose('photo.jpg', Buffer.concat([sideways.subarray(0, 2), exif, sideways.subarray(2)]))
  await expect.poll(size).toEqual([512, 1024])
  expect(readFileSync(join(folder, 'pictures', vehicleIn(savedCampaign(folder)).picture)).includes('Exif')).toBe(false)
  const png = await draw('image/png', 300, 200)
  await send('drop', 'image/png', png)
  await expect.poll(size).toEqual([300, 200])
  await send('paste', 'image/webp', await draw('image/webp', 90, 60))
  await expect.poll(size).toEqual([90, 60])
  await choose('again.png', png)
  await expect.poll(size).toEqual([300, 200])
  expect(
    readdirSync(join(folder, 'pictures'))
      .map((name) => name.slice(-3))
      .sort(),
  ).toEqual(['jpg', 'png', 'png'])

  const vast = Buffer.from(png)
  for (const at of [16, 20]) vast.writeUInt32BE(20_000, at)
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29)
  for (const [name, bytes, reason] of [
    ['notes.png', Buffer.from('Not a picture at all'), 'is not a PNG, JPEG or WebP picture'],
    ['torn.jpg', sideways.subarray(0, 4_000), 'is damaged or cut short'],
    ['vast.png', vast, 'is 20,000 by 20,000 pixels'],
    ['heavy.png', Buffer.alloc(20_000_001), 'is over the limit of 20 MB'],
  ]) {
    await choose(name, bytes)
    await expect(page.getByText(`“${name}” ${reason}`)).toBeVisible()
  }

  await page.getByRole('radio', { name: 'Teal' }).click()
  await expect.poll(() => vehicleIn(savedCampaign(folder)).colour).toBe('#3db3ae')
  rmSync(join(folder, 'pictures'), { recursive: true })
  await app.restart()
  await expect(button(app, 'Change the picture').locator('svg')).toBeVisible()
  expect(app.takeErrors()).toEqual([])
})

test('an exported campaign opens when it is named at launch', async ({ app }) => {
  const folder = await launchCampaign(app, 'old-school', true)
  const exported = await campaignOf(app)
  const file = join(app.folder, 'Friday.motorpool')
  await app.answerDialog(file)
  expect(await app.call('campaign:export')).toBe('Friday.motorpool')
  await app.restart({ campaign: file })
  const { view } = await app.call('app-state:read')
  expect(view.folder).not.toBe(folder)
  expect(view.campaign).toEqual(exported)
})

test('a format 1 campaign opens, and says so when its waiting roll no longer fits', async ({ app }) => {
  const campaign = join(app.folder, 'old')
  cpSync(join(ROOT, 'test', 'fixtures', 'format-1', 'every-command', 'old-school'), campaign, { recursive: true })
  const file = join(campaign, 'encounters', 'waiting.json')
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"do": ?"rollInitiative"/, '"do":"passHour"'))
  const page = await app.launch({ campaign })
  await expect(page.getByText('The roll that was waiting in “Waiting” does not fit')).toBeVisible()
  await page.getByRole('button', { name: 'Dismiss' }).click()
  await expect(page.getByText('The roll that was waiting')).toBeHidden()
})
