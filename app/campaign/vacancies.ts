import { isAboard, isDead, occupantIds } from '../encounter/cast'
import { findById } from '../encounter/chase'
import type { Campaign, Vacancy } from './campaign'
import { undeleted, withPut } from './records'
import { withSeated } from './seating'

/** Notes the seats and the places in crews that deleting this vehicle or person is about to empty. */
export function withVacancy(campaign: Campaign, id: string): Campaign {
  const seats = campaign.vehicles.flatMap((vehicle) =>
    occupantIds(vehicle)
      .filter((person) => person === id || vehicle.id === id)
      .map((person) => ({
        person,
        vehicle: vehicle.id,
        drives: vehicle.driver === person,
        weapons: vehicle.weapons.flatMap((weapon) => (weapon.gunner === person ? weapon.id : [])),
      })),
  )
  const crews = campaign.crews.flatMap((crew) =>
    crew.members.flatMap(({ person, role }, place) => (person === id ? { crew: crew.id, role, place } : [])),
  )
  if (seats.length + crews.length === 0) return campaign
  return { ...campaign, vacancies: withPut(campaign.vacancies, [{ id, seats, crews }]) }
}

/** Gives a record that has been brought back whatever it left that is still free. Nobody is moved to make room. */
export function withVacancyFilled(campaign: Campaign, id: string): Campaign {
  const vacancy = findById(campaign.vacancies, id)
  if (!vacancy) return campaign
  const crews = campaign.crews.map((crew) => {
    const left = vacancy.crews.find((place) => place.crew === crew.id)
    if (!left || crew.members.some(({ person }) => person === id)) return crew
    const isReplaced = left.role === 'driver' && crew.members.some(({ role }) => role === 'driver')
    const place = isReplaced ? crew.members.length : left.place
    return { ...crew, members: crew.members.toSpliced(place, 0, { person: id, role: left.role }) }
  })
  const vacancies = campaign.vacancies.filter((other) => other !== vacancy)
  return vacancy.seats.reduce(withSeatRetaken, { ...campaign, crews, vacancies })
}

function withSeatRetaken(campaign: Campaign, seat: Vacancy['seats'][number]): Campaign {
  const vehicle = findById(undeleted(campaign.vehicles), seat.vehicle)
  const person = findById(undeleted(campaign.people), seat.person)
  if (!vehicle || !person || campaign.vehicles.some((other) => isAboard(other, person.id))) return campaign
  const canDrive = vehicle.driver === null && !isDead(person)
  if (!(seat.drives ? canDrive : occupantIds(vehicle).length < vehicle.seats)) return campaign
  const weapons = vehicle.weapons.map((weapon) =>
    weapon.gunner === null && seat.weapons.includes(weapon.id) ? { ...weapon, gunner: person.id } : weapon,
  )
  const seats = seat.drives ? { driver: person.id } : { passengers: [...vehicle.passengers, person.id] }
  return withSeated(campaign, [{ ...vehicle, ...seats, weapons }])
}
