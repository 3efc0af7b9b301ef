import type { ReactElement } from 'react'
import type { Chase } from '../../../app/old-school/schema'
import type { SettingProps } from '../../encounters/staging'
import { RouteEditor } from '../route-editor/RouteEditor'
import { RouteMenu } from '../route-editor/RouteMenu'

export function Setting({ chase, onChange, onCue }: SettingProps<Chase>): ReactElement {
  return (
    <RouteEditor chase={chase} onChange={onChange} onCue={onCue} findKey="t">
      <RouteMenu chase={chase} onChange={onChange} />
    </RouteEditor>
  )
}
