import { cyberPulp } from '../../../app/cyber-pulp'
import { testRandomChases } from '../random-chases'
import { randomCyberPulp } from './random'

testRandomChases(cyberPulp, randomCyberPulp)
