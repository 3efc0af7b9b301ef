import './ShortcutList.css'
import type { ReactElement } from 'react'
import { useAppState } from '../campaign/store'
import { Dialog, Key, Section } from '../components'
import { VIEWS } from '../systems'
import { SHORTCUTS } from './shortcuts'

export function ShortcutList({ onClose }: { onClose: () => void }): ReactElement {
  const rules = useAppState(({ view }) => view?.campaign.rules)
  const turns = rules ? [VIEWS[rules].shortcuts] : []
  return (
    <Dialog title="Keyboard shortcuts" size="full" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list. */}
      <div className="shortcut-list" tabIndex={0} data-autofocus>
        {[...SHORTCUTS, ...turns].map(({ title, shortcuts }) => (
          <Section key={title} title={title}>
            <ul>
              {shortcuts.map(([label, ...keys]) => (
                <li key={label}>
                  <span>{label}</span>
                  {keys.map((key) => (
                    <Key key={key} shortcut={key} />
                  ))}
                </li>
              ))}
            </ul>
          </Section>
        ))}
      </div>
    </Dialog>
  )
}
