import type { ReactElement } from 'react'
import type { Chase } from '../../../app/old-school/schema'
import type { SettingProps } from '../../encounters/staging'
import { RouteEditor } from '../route-editor/RouteEditor'
import { RouteMenu } from '../route-editor/RouteMenu'

export function Setting({ chase, onChange }: SettingProps<Chase>): ReactElement {
  return (
    <RouteEditor chase={chase} onChange={onChange}>
      <RouteMenu chase={chase} onChange={onChange} />
    </RouteEditor>
  )
}
