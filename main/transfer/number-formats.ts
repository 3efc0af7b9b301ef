// A number format such as 0 "km/h" shows a unit that the cell's value lacks, and the workbook reader drops formats.

const FORMAT = /<numFmt (?=[^<>]*numFmtId="(\d+)")[^<>]*formatCode="([^"]*)"/g
const STYLED_NUMBER = /<c (r="\w+") s="(\d+)"(?: t="n")?>(?:<f\b[^<>]*(?:\/>|>[^<]*<\/f>))?<v>([^<]+)<\/v>/g

/** The words that a format writes after a positive number, if any. */
function unitOf(formatCode: string): string | undefined {
  const [positive = ''] = formatCode.replaceAll('&quot;', '"').split(';')
  const [, after = ''] = /^(?:General|[#0][#0,.]*)([ "\\].*)$/.exec(positive) ?? []
  const unit = after.replace(/["\\]|_./g, '').trim()
  return /^\p{L}[\p{L}/. ]*$/u.test(unit) ? unit : undefined
}

/** The unit that each of a workbook's cell styles shows, by index. */
export function unitsOfStyles(stylesXml: string): (string | undefined)[] {
  const units = new Map([...stylesXml.matchAll(FORMAT)].map(([, id, code = '']) => [id, unitOf(code)]))
  const [styles = ''] = /<cellXfs.*<\/cellXfs>/s.exec(stylesXml) ?? []
  return [...styles.matchAll(/<xf\b(?:[^<>]*numFmtId="(\d+)")?/g)].map(([, id]) => units.get(id))
}

/** A sheet in which a number that is shown with a unit is the text of both. */
export function withUnits(sheetXml: string, units: (string | undefined)[], textOf: (value: number) => string): string {
  return sheetXml.replace(STYLED_NUMBER, (cell, place: string, style: string, value: string) => {
    const unit = units[Number(style)]
    return unit ? `<c ${place} t="str"><v>${textOf(Number(value))} ${unit}</v>` : cell
  })
}
