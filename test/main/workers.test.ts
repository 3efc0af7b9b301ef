import { afterEach, expect, test, vi } from 'vitest'
import { Refusal } from '../../app/input/refusal'
import { Thread } from '../../main/workers'

const WORKER = `
  import { parentPort, threadId } from 'node:worker_threads'
  parentPort.on('message', (job) => {
    if (job === 'crash') throw new Error('out of its mind')
    if (job === 'refuse') return parentPort.postMessage({ refusal: 'Not that.' })
    parentPort.postMessage({ progress: job })
    while (job === 'hang');
    parentPort.postMessage({ result: threadId })
  })`

vi.mock('../../main/files', () => ({ workerFile: () => new URL(`data:text/javascript,${encodeURIComponent(WORKER)}`) }))
vi.mock('../../main/log', () => ({ logError: vi.fn() }))

const thread = new Thread<string, number, string>('test', 'Counting')
afterEach(() => thread.rest())

test('jobs take turns on one thread, and each hears only its own progress', async () => {
  const heard: string[] = []
  const run = (job: string) => thread.run(job, { onProgress: (progress) => heard.push(`${job} hears ${progress}`) })
  const [first, second] = await Promise.all([run('a'), run('b')])
  expect(second).toBe(first)
  expect(heard).toEqual(['a hears a', 'b hears b'])
})

test('a refusal stays a Refusal', async () => {
  await expect(thread.run('refuse')).rejects.toStrictEqual(new Refusal('Not that.'))
})

test('a crash is told in a sentence, and the next job gets a new thread', async () => {
  const before = await thread.run('a')
  const [crashed, next] = [thread.run('crash'), thread.run('b')]
  await expect(crashed).rejects.toThrow('Counting stopped unexpectedly, and nothing was changed. Try again.')
  expect(await next).toBeGreaterThan(before)
})

test('cancelling stops a job that would never end', async () => {
  const cancel = new AbortController()
  const job = thread.run('hang', { signal: cancel.signal, onProgress: () => cancel.abort() })
  await expect(job).rejects.toMatchObject({ name: 'AbortError' })
  expect(await thread.run('a')).toBeGreaterThan(0)
})
