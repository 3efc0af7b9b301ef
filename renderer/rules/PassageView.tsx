import type { ReactElement } from 'react'
import type { Passage } from '../../app/rulebook/rulebook'
import { Marked } from './Marked'

export function PassageView({ passage: { origin, text, table } }: { passage: Passage }): ReactElement {
  const [head, ...rows] = table ?? []
  return (
    <div className={`passage passage-${origin}`}>
      <p className="eyebrow">{origin === 'own' ? 'added' : origin}</p>
      <div>
        <p>
          <Marked text={text} />
        </p>
        {head && (
          <table className="data-table">
            <thead>
              <tr>
                {head.map((cell) => (
                  <th key={cell} scope="col">
                    <Marked text={cell} />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row[0]}>
                  {head.map((column, at) => (
                    <td key={column}>
                      <Marked text={row[at] ?? ''} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </div>
  )
}
