import { checkFileSize, LIMITS } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import { figure } from '../../app/text/words'

/** Enough for a third of a printed page at 300 dots an inch. */
const LONGEST_SIDE = 1_024
const JPEG_QUALITY = 0.88
/** How a PNG, a JPEG and a WebP file begin, read as Windows-1252. */
const SIGNATURES = /^(?:‰PNG|ÿØÿ|RIFF.{4}WEBP)/s

/** Decodes a picture here in the sandbox, and encodes it afresh: upright, small, and without a photo's time and place. */
export async function scalePicture(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const name = `“${file.name}”`
  checkFileSize(file.name, file.size)
  const start = new TextDecoder('windows-1252').decode(await file.slice(0, 12).arrayBuffer())
  if (!SIGNATURES.test(start)) throw new Refusal(`${name} is not a PNG, JPEG or WebP picture. Save it as one of those.`)
  const broken = (): never => {
    throw new Refusal(`${name} is damaged or cut short.`)
  }
  const { naturalWidth, naturalHeight } = await headerOf(file).catch(broken)
  if (naturalWidth * naturalHeight > LIMITS.picturePixels) {
    const size = `${figure(naturalWidth)} by ${figure(naturalHeight)} pixels`
    throw new Refusal(`${name} is ${size}, which is over the limit of ${LIMITS.picturePixels / 1e6} megapixels.`)
  }
  const bitmap = await createImageBitmap(file).catch(broken)
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height))
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale))
  const context = canvas.getContext('2d') ?? broken()
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  bitmap.close()
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height)
  const isOpaque = data.every((value, index) => index % 4 !== 3 || value === 255)
  const encoded = await canvas.convertToBlob({ type: isOpaque ? 'image/jpeg' : 'image/png', quality: JPEG_QUALITY })
  return new Uint8Array(await encoded.arrayBuffer())
}

/** An image that is never drawn is not decoded, so its size can be had before it takes any memory. */
function headerOf(file: File): Promise<HTMLImageElement> {
  const image = new Image()
  image.src = URL.createObjectURL(file)
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = (): void => resolve(image)
    image.onerror = reject
  }).finally(() => URL.revokeObjectURL(image.src))
}
