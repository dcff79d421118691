import type { CaseFile } from '@shared/api/cases';
import { payerWroteSince } from '@shared/appeals/payer-wrote-since';
import type { ClaimRequest } from '@shared/ask/request';
import { lifeOf } from '@shared/claims/life/life';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { RESULTS } from '@shared/vocabulary/claim-terms';
import { createContext, use, useState } from 'react';
import { send, useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { Form } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';

/** A request that another has followed can no longer be confirmed. */
export const IsLatest = createContext(true);

type Plan = { says: string; run(): Promise<unknown> } | { obstacle: string };

/** The same calls as the buttons of the case, so the service holds them to the same rights and checks. */
function planFor(request: ClaimRequest, { id, appeals, events }: CaseFile): Plan {
  const [latest] = appeals;
  const { on } = request;
  const when = on ? `on ${formatDay(on)}` : 'today';
  if (request.intent === 'record_outcome') {
    const { result, recoveredPaise } = request;
    const { refusal } = lifeOf(events);
    if (!refusal?.appeal)
      return { obstacle: 'No appeal of this claim is marked sent, so there is no result to record yet.' };
    const paise = recoveredPaise ?? (result === 'overturned' ? refusal.contestedPaise : null);
    return {
      says: `the appeal as ${RESULTS[result].name.toLowerCase()} ${when}${paise ? `, with ${formatRupees(paise)} recovered` : ''}`,
      run: () => send('recordOutcome', { id, result, recoveredPaise, decidedOn: on }),
    };
  }
  if (latest?.state === 'approved') {
    const wentEarlier = !on && payerWroteSince(lifeOf(events), latest.writtenAt);
    const says = `the approved letter as sent ${wentEarlier ? 'on the day it was approved' : when}`;
    return { says, run: () => send('markSent', { id: latest.id, sentOn: on }) };
  }
  const isSent = latest?.state === 'sent';
  return { obstacle: isSent ? 'Its letter is already marked sent.' : 'Its letter must be approved before it is sent.' };
}

export function ConfirmChange({ request, caseId, onOpen }: { request: ClaimRequest; caseId: string; onOpen(): void }) {
  const [ending, end] = useState<{ tone: 'good' | 'plain'; says: string }>();
  const file = useRead('caseFile', { id: caseId }, ['cases']);
  if (ending) return <Notice tone={ending.tone}>{ending.says}</Notice>;
  if (!use(IsLatest)) return <Notice tone="plain">Nothing was changed.</Notice>;
  return (
    <Loaded query={file}>
      {(found) => {
        const plan = planFor(request, found);
        return 'obstacle' in plan ? (
          <>
            <Notice tone="warn">{plan.obstacle}</Notice>
            <Button onClick={onOpen}>Open the case</Button>
          </>
        ) : (
          <Form
            action="Yes, record it"
            onSubmit={() => plan.run().then(() => end({ tone: 'good', says: `Recorded ${plan.says}.` }))}
            onCancel={() => end({ tone: 'plain', says: 'Nothing was changed.' })}
          >
            <p>Record {plan.says}?</p>
          </Form>
        );
      }}
    </Loaded>
  );
}
