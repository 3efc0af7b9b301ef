import { buildChanged } from '../../.ci/build.js'

export default () => buildChanged(['main'])
