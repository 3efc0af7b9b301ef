import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { afterAll, describe, expect, test } from 'vitest'
import { exportCampaign } from '../../../main/storage/archive'
import { motorpool } from '../../cli'
import { makeTempFolder, removeFolder } from '../../folders'
import { workbookOf } from '../../workbook'

const folder = makeTempFolder()
afterAll(() => removeFolder(folder))
let made = 0

function newCampaign(...flags: string[]) {
  const campaign = join(folder, `campaign-${++made}`)
  expect(motorpool('new', campaign, '--rules', 'old-school', ...flags).status).toBe(0)
  return campaign
}

function fileOf(content: string | Uint8Array) {
  const file = join(folder, `file-${++made}`)
  writeFileSync(file, content)
  return file
}

const exported = (campaign: string, what: string) => JSON.parse(motorpool('export', campaign, what, '--json').stdout)

test('an import reports what it did, and a second one adds nothing', () => {
  const campaign = newCampaign()
  const file = fileOf('Make,Model,BHP,Top speed\nBorgward,Isabella,75,93\nTatra,603,95,NA\n')
  const { status, stdout } = motorpool('import', campaign, file)
  expect(status).toBe(0)
  expect(stdout).toMatch(/^Added 2 vehicles\.\nColumns:\n {2}“Make” \+ “Model” → Name \(name\)\n/)
  expect(stdout).toContain('no unit is given, so read as mph')
  expect(stdout).toContain('Row 3 (“Tatra 603”), column “Top speed”: “NA” gives no value.')
  expect(stdout).toContain('Max hp (maxHp) is missing; the default is 40.')
  expect(motorpool('import', campaign, file).stdout).toContain('Added 0 vehicles; 2 already in the campaign.')
  expect(exported(campaign, 'vehicles')).toMatchObject([{ name: 'Borgward Isabella', maxSpeed: 93, maxHp: 40 }, {}])
})

test('columns that cannot be told are refused, and the flags answer', () => {
  const campaign = newCampaign()
  const file = fileOf('Callsign,Pace,Hull\nMagpie,100,48\n')
  const { status, stdout, stderr } = motorpool('import', campaign, file)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).toMatch(/--map name=COLUMN.*--map maxSpeed=COLUMN.*“Callsign”, “Pace” and “Hull”\.\n$/)
  expect(motorpool('import', campaign, file, '--map', 'name=Call').stderr).toContain('There is no column “Call”')
  expect(motorpool('import', campaign, file, '--map', 'paint=Hull').stderr).toContain('“paint” is not a field')
  const flags = ['--map', 'name=Callsign', '--map', 'maxSpeed=Pace', '--map', 'maxHp=Hull']
  motorpool('import', campaign, file, ...flags, '--speed-unit', 'kph')
  expect(exported(campaign, 'vehicles')).toMatchObject([{ name: 'Magpie', maxSpeed: 62, maxHp: 48 }])
  motorpool('import', campaign, file, ...flags, '--speed-unit', 'mph', '--changed', 'update')
  expect(exported(campaign, 'vehicles')).toMatchObject([{ maxSpeed: 100 }])
})

test.each(['utf8', 'utf16le', 'utf16be', 'windows-1252'])('a table saved as %s keeps its accents', (encoding) => {
  const campaign = newCampaign()
  const text = 'Name;Top speed;Notes\r\nCitroën Méhari;62,5;Zoë’s car, which she left at the café by the ferry\r\n'
  motorpool('import', campaign, fileOf(iconv.encode(text, encoding, { addBOM: true })))
  expect(exported(campaign, 'vehicles')).toMatchObject([
    { name: 'Citroën Méhari', maxSpeed: 63, notes: expect.stringMatching(/^Zoë’s/) },
  ])
})

test('a chosen encoding is used, and remembered for the next import', () => {
  const campaign = newCampaign()
  const file = fileOf(iconv.encode('Name,Speed\nЖук,60\n', 'cp866'))
  motorpool('import', campaign, file, '--encoding', 'cp866')
  motorpool('import', campaign, file)
  expect(exported(campaign, 'vehicles')).toMatchObject([{ name: 'Жук' }])
})

test('a workbook’s sheets come in together, and one of notes is left out', () => {
  const campaign = newCampaign()
  const workbook = workbookOf({
    'Read me': [['Our campaign'], ['Ask before editing']],
    Cars: [['Fleet'], [], [null, 'Name', 'km/h', 'Airbags', 'Driver'], [null, 911, 187.125, false, 'Mara']],
    Party: [
      ['Name', 'HP', 'AC'],
      ['Mara', 14, 12],
    ],
  })
  expect(motorpool('import', campaign, fileOf(workbook)).stdout).toContain('List “Read me”: Left out.')
  const [mara] = exported(campaign, 'people')
  expect(mara).toMatchObject({ name: 'Mara', maxHp: 14, ac: 12 })
  expect(exported(campaign, 'vehicles')).toMatchObject([
    { name: '911', maxSpeed: 116, airbags: false, driver: mara.id },
  ])
})

test('a unit that only a number format shows is read', () => {
  const campaign = newCampaign()
  const rows = [
    ['Name', 'Top speed'],
    ['Magpie', { kph: 187.5 }],
    ['Jackal', 100],
  ]
  motorpool('import', campaign, fileOf(workbookOf({ Cars: rows })))
  expect(exported(campaign, 'vehicles')).toMatchObject([{ maxSpeed: 117 }, { maxSpeed: 100 }])
})

describe('a file that cannot be imported is refused by cause, and the campaign is unchanged', () => {
  const campaign = newCampaign()
  const before = readFileSync(join(campaign, 'campaign.json'))
  const sized = (bytes: number) => {
    const file = fileOf('')
    truncateSync(file, bytes)
    return file
  }
  const understated = () => {
    const size = 201_000_000
    const archive = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(size) }, { level: 1 }))
    const stated = Buffer.from(Uint32Array.of(size).buffer)
    for (const at of [archive.indexOf(stated), archive.lastIndexOf(stated)]) archive.writeUInt32LE(5_000, at)
    return fileOf(archive)
  }
  const strayValue = () => {
    const rows = [['Name', 'Speed']]
    rows[999_999] = Array(20).fill('x')
    return fileOf(workbookOf({ Cars: rows }))
  }

  test.each<[string, () => string]>([
    ['there is no such file', () => join(folder, 'absent.csv')],
    ['it is a folder', () => folder],
    ['over the limit of 20 MB', () => sized(20_000_001)],
    ['damaged or not text', () => sized(100)],
    ['damaged or not text', () => fileOf(Uint8Array.from({ length: 3_000 }, (_, at) => 1 + ((at * 37) % 255)))],
    ['200 MB when unpacked', understated],
    ['This is a PDF', () => fileOf('%PDF-1.7\n')],
    ['OpenDocument', () => fileOf(zipSync({ 'content.xml': strToU8('<a/>') }))],
    ['damaged or cut short', () => fileOf(workbookOf({ Cars: [['Name']] }).subarray(0, 200))],
    ['limited to 20,000 rows', () => fileOf(workbookOf({ Cars: Array(21_000).fill([1]) }))],
    ['limited to 20,000 rows', () => fileOf('Van,90,"a\nb"\n'.repeat(500_000))],
    ['a value as far as K1000000', strayValue],
  ])('%s', (cause, file) => {
    const { status, stderr } = motorpool('import', campaign, file())
    expect(stderr).toContain(cause)
    expect(status).toBe(1)
    expect(readFileSync(join(campaign, 'campaign.json'))).toEqual(before)
  })
})

test('of an exported campaign it takes the vehicles and people, and says what it leaves', async () => {
  const file = join(folder, 'salt.motorpool')
  await exportCampaign(newCampaign('--sample'), file)
  expect(motorpool('import', newCampaign(), file).stdout).toMatch(
    /Added 9 vehicles.*crews, encounters, history, money, templates and pictures are left out/s,
  )
})

test('the sample exports as CSV and JSON, and its history too', () => {
  const [sample, copy] = [newCampaign('--sample'), newCampaign()]
  for (const what of ['people', 'vehicles']) {
    motorpool('import', copy, fileOf(motorpool('export', sample, what).stdout))
    expect(exported(copy, what)).toEqual(exported(sample, what))
  }
  const history = exported(sample, 'history')
  expect(history).toContainEqual(expect.objectContaining({ name: 'Magpie', kind: 'hit', field: 'hp' }))
  const csv = motorpool('export', sample, 'history').stdout.trimEnd().split('\r\n')
  expect(csv[0]).toBe('\ufeffdate,encounter,round,id,name,kind,cause,by,field,before,after,note,cost')
  expect(csv).toHaveLength(history.length + 1)
})
