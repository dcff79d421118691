import type { ListChange } from '@shared/api/cases';
import { NO_PATIENT } from '@shared/claims/claim';
import { describeResult } from '@shared/claims/life/describe-event';
import type { ReadClaim } from '@shared/reading/reading';
import { counted, dotted } from '@shared/text/counted';
import { STATUSES, type Status } from '@shared/vocabulary/claim-terms';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { isOffline } from '../../messages/answer';
import { ask, send, useAction } from '../desk/service';
import { toast } from '../desk/toasts';
import { openCaseInput } from '../desk/use-case-file';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { TickBox } from '../parts/Field';
import { Failure, Notice } from '../parts/Notice';

const nameOf = (status: Status | null) => (status ? STATUSES[status].name : 'No status');

function describe({ isNew, was, now, decision, wasErased }: ListChange): string {
  if (wasErased) return `${nameOf(now)}. This patient was erased. Tick only to store the claim again.`;
  if (isNew) return `${nameOf(now)}. New to the worklist.`;
  const moved = was === now ? nameOf(now) : `${nameOf(was)} → ${nameOf(now)}`;
  if (decision) return `${moved}. ${describeResult(decision)}.`;
  return was === now ? `${moved}, with a new amount or date.` : `${moved}.`;
}

const toSend = ({ claim }: ReadClaim) => openCaseInput({ read: claim, from: 'page', corrections: {} }, []).read;

/** All that a list of claims says and the desk does not yet know, to record at once. */
export function ListChanges({ claims }: { claims: ReadClaim[] }) {
  const { data: changes = [], error } = useQuery({
    queryKey: ['listChanges', claims],
    // Looking at a list must not hand over its patients.
    queryFn: () =>
      ask('listChanges', {
        claims: claims.map((read) => ({ ...toSend(read), ...NO_PATIENT })),
      }),
    meta: { topics: ['cases'] },
    gcTime: 0,
  });
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const [clashes, setClashes] = useState<string[]>([]);
  const keyOf = ({ payer, claimNumber, wasErased }: ListChange) => `${payer} ${claimNumber} ${wasErased}`;
  const ticked = changes.filter((change) => choices[keyOf(change)] ?? !change.wasErased);
  const record = useAction(async () => {
    for (const { row, payer, claimNumber } of ticked.filter(({ wasErased }) => wasErased)) {
      const { patientName, policyNumber, ipNumber, admittedOn } = claims[row]?.claim ?? {};
      await ask('allowAgain', { claimNumber, payer, patientName, policyNumber, ipNumber, admittedOn });
    }
    const rows = ticked.flatMap(({ row, laterRows }) => [row, ...laterRows]).flatMap((row) => claims[row] ?? []);
    const { changed, results, clashes = [] } = await send('recordChanges', { claims: rows.map(toSend) });
    const among = results > 0 ? `, with ${counted(results, 'appeal result')}` : '';
    setClashes(clashes);
    if (changed > 0) toast(`Recorded ${counted(changed, 'change')}${among}.`);
    else if (clashes.length === 0) toast('A colleague has already recorded these.');
  });
  if (changes.length === 0) return <Failure error={isOffline(error) ? null : error} />;
  return (
    <Card title="Changes on this list">
      <div className="stack changes">
        {changes.map((change) => {
          const key = keyOf(change);
          return (
            <TickBox key={key} checked={ticked.includes(change)} onTick={(is) => setChoices({ ...choices, [key]: is })}>
              <strong>{dotted(claims[change.row]?.claim.patientName, change.claimNumber)}</strong>
              <span className="muted">{describe(change)}</span>
            </TickBox>
          );
        })}
      </div>
      {clashes.length > 0 && (
        <Notice tone="warn" role="alert" title={`${counted(clashes.length, 'row')} not recorded`}>
          {clashes.join(' ')}
        </Notice>
      )}
      <Button look="primary" disabled={ticked.length === 0} {...record}>
        Record {counted(ticked.length, 'change')}
      </Button>
    </Card>
  );
}
