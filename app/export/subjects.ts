export const EXPORTS = ['vehicles', 'people', 'history'] as const
export type Export = (typeof EXPORTS)[number]

export const EXPORT_FORMATS = ['csv', 'json'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]
