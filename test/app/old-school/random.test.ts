import { oldSchool } from '../../../app/old-school'
import { testRandomChases } from '../random-chases'
import { randomOldSchool } from './random'

testRandomChases(oldSchool, randomOldSchool)
