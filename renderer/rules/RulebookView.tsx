import { Button, DetailPane, Empty, LinkButton, Panes, ScrollRegion, SearchBox } from '../components'
import './RulebookView.css'
import { type ReactElement, useState } from 'react'
import type { RuleSet } from '../../app/rule-set/rule-set'
import { isChanged, type Rule, type Rulebook, type Rulings, switchesOf, wordsOf } from '../../app/rulebook/rulebook'
import { foldText, matcher } from '../../app/text/search'
import { count } from '../../app/text/words'
import { Marked, QueryContext } from './Marked'
import { PassageView } from './PassageView'
import { type Settings, SwitchView } from './SwitchView'

interface RulebookViewProps {
  system: RuleSet
  rulebook: Rulebook
  rulings: Rulings
  onChange?(rulings: Rulings): unknown
  /** The rule to show. Any other value shows all the switches. */
  rule: string
  onRule(rule: string): void
  /** What a change of a switch applies to. */
  scope: string
  /** Only a screen has one; a dialog has its own title. */
  heading?: ReactElement
}

/** The rules with their switches: an index, and beside it one rule, all the switches or what a search finds. */
export function RulebookView(props: RulebookViewProps): ReactElement {
  const { system, rulebook, rulings, onRule } = props
  const [query, setQuery] = useState('')
  const settings = { rulings, defaults: system.schemas.rulings.parse({}), change: props.onChange }
  const changed = switchesOf(rulebook).filter((one) => isChanged(one, rulings, settings.defaults))
  const searching = query.trim() !== ''
  const matches = matcher(query)
  const chosen = rulebook.rules.find(({ id }) => id === props.rule)
  const shown = searching ? rulebook.rules.filter((rule) => matches(foldText(wordsOf(rule)))) : chosen && [chosen]

  const entry = (id: string, title: string, note: string | false): ReactElement => (
    <li key={id}>
      <button
        type="button"
        className="rulebook-entry"
        aria-current={!searching && id === (chosen?.id ?? '') ? 'page' : undefined}
        onClick={() => {
          setQuery('')
          onRule(id)
        }}
      >
        {id && <span className="rulebook-id">{id}</span>} <span className="name">{title}</span>{' '}
        <span className="small muted push nowrap">{note}</span>
      </button>
    </li>
  )
  return (
    <Panes>
      <div className="list-pane rulebook-index">
        {props.heading}
        <SearchBox label="Search the rules" shortcut={props.heading && '/'} value={query} onChange={setQuery} />
        <ul className="list-pane-body" aria-label="Rules">
          {entry('', 'All switches', changed.length > 0 && `${changed.length} changed`)}
          {rulebook.rules.map((rule) =>
            entry(rule.id, rule.title, rule.switches.some((one) => changed.includes(one)) && 'changed'),
          )}
        </ul>
      </div>
      <DetailPane key={searching ? 'search' : chosen?.id}>
        <ScrollRegion className="rulebook-page" label="Rule text">
          <QueryContext value={query}>
            {searching && (
              <p className="muted" role="status">
                {count(shown?.length ?? 0, 'rule')} found
              </p>
            )}
            {shown?.length === 0 && <Empty title={`No rule has “${query.trim()}”`}>Try fewer words, or others.</Empty>}
            {shown?.map((rule) => <RulePage key={rule.id} rule={rule} settings={settings} />) ?? (
              <AllSwitches {...props} settings={settings} resettable={changed.length > 0} />
            )}
          </QueryContext>
          <p className="small muted">{system.credit} What is marked “added” is Motorpool’s own.</p>
        </ScrollRegion>
      </DetailPane>
    </Panes>
  )
}

function RulePage({ rule, settings }: { rule: Rule; settings: Settings }): ReactElement {
  return (
    <article>
      <h2 className="rulebook-title">
        <span className="muted">{rule.id}</span> <Marked text={rule.title} />
      </h2>
      {rule.passages.map((passage) => (
        <PassageView key={passage.text} passage={passage} />
      ))}
      {rule.switches.map((houseRule) => (
        <SwitchView key={houseRule.key} houseRule={houseRule} settings={settings} />
      ))}
    </article>
  )
}

function AllSwitches(props: RulebookViewProps & { settings: Settings; resettable: boolean }): ReactElement {
  const { system, rulebook, settings, onChange, onRule } = props
  return (
    <article>
      <div className="row">
        <h2 className="rulebook-title">{system.name} switches</h2>
        {onChange && (
          <Button className="push" disabled={!props.resettable} onClick={() => onChange(settings.defaults)}>
            Reset all
          </Button>
        )}
      </div>
      <p className="muted">{props.scope}</p>
      {rulebook.rules
        .filter(({ switches }) => switches.length > 0)
        .map((rule) => (
          <div key={rule.id} className="rulebook-group">
            <LinkButton onClick={() => onRule(rule.id)}>
              {rule.id} {rule.title}
            </LinkButton>
            {rule.switches.map((houseRule) => (
              <SwitchView key={houseRule.key} houseRule={houseRule} settings={settings} />
            ))}
          </div>
        ))}
    </article>
  )
}
