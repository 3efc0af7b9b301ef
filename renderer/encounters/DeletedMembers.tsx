import type { ReactElement } from 'react'
import { withoutMember } from '../../app/campaign/planning/casting'
import { deletedFrom } from '../../app/campaign/planning/plan'
import { edit } from '../campaign/edit'
import { useCampaign } from '../campaign/store'
import { Button } from '../components/Button'
import { Notice } from '../components/Notice'
import { kindOf } from '../records/kinds'
import type { Planning } from './usePlan'

/** Says who would be missed only on game night. */
export function DeletedMembers({ planning: { plan, change } }: { planning: Planning }): ReactElement[] {
  const campaign = useCampaign((all) => all)
  return deletedFrom(campaign, plan).map((record) => {
    const { id, name } = record
    return (
      <Notice
        key={id}
        caution
        actions={
          <>
            <Button onClick={() => edit({ type: 'restore', list: kindOf(record).list, id })}>Bring back</Button>
            <Button onClick={() => change((now, cast) => withoutMember(now, cast, id))}>Do without</Button>
          </>
        }
      >
        {name} has been deleted, and is left out of this chase.
      </Notice>
    )
  })
}
