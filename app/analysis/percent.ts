/** Never rounds a risk away, nor up to a certainty: "<1%", "18%", ">99%". */
export function percent(probability: number, decimals: number = 0): string {
  const step = 10 ** -decimals
  const points = probability * 100
  if (probability === 0) return '0%'
  // A certainty that is the sum of many chances comes out a hair under 1.
  if (probability > 1 - 1e-11) return '100%'
  if (points < step / 2) return `<${step.toFixed(decimals)}%`
  return points >= 100 - step / 2 ? `>${(100 - step).toFixed(decimals)}%` : `${points.toFixed(decimals)}%`
}
