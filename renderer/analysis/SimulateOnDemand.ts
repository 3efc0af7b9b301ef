import { lazyNamed } from '../components/lazyNamed'
import type { SimulateDialogProps } from './SimulateDialog'

export const SimulateDialog = lazyNamed<'SimulateDialog', SimulateDialogProps>(
  'SimulateDialog',
  () => import('./SimulateDialog'),
)
