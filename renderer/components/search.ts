export { foldText, matcher } from '../../app/search'
