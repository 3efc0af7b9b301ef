import { lazyNamed } from '../components/lazyNamed'

export const SimulateDialog = lazyNamed('SimulateDialog', () => import('./SimulateDialog'))
