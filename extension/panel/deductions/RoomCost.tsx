import type { CaseFile } from '@shared/api/cases';
import { auditOfCase } from '@shared/appeals/audit/audit-case';
import { HEADS } from '@shared/claims/deductions/heads';
import type { PolicyTerms } from '@shared/claims/deductions/policy-terms';
import { roomCost } from '@shared/claims/deductions/room-cost';
import { parseRupees } from '@shared/text/parse-rupees';
import { formatRupees } from '@shared/text/rupees';
import { BedSingle } from 'lucide-react';
import { useMemo, useState } from 'react';
import { send } from '../desk/service';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { Notice } from '../parts/Notice';
import { readRupees, typedRupees } from '../parts/read-rupees';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { readLimit, typedLimit } from './TermsSheet';

function RoomSheet({ file: { id, bill }, terms, onClose }: { file: CaseFile; terms: PolicyTerms; onClose(): void }) {
  return (
    <FormSheet
      title="The room"
      action="Work it out"
      onClose={onClose}
      onSubmit={({ optional }) => {
        const room = { roomRatePaise: readRupees(optional('rate')), roomLimitPaise: readLimit(optional('limit')) };
        return send('correctBill', { id, revision: bill.revision, terms: { ...bill.terms, ...room } });
      }}
    >
      <TextField
        label="Room rent a day"
        name="rate"
        defaultValue={typedRupees(terms.roomRatePaise)}
        required
        autoFocus
      />
      <TextField
        label="The policy's limit a day"
        hint="Write “none” for no limit."
        name="limit"
        defaultValue={typedLimit(terms.roomLimitPaise)}
        required
      />
    </FormSheet>
  );
}

function Cost({ terms }: { terms: PolicyTerms }) {
  const [days, setDays] = useState('');
  const [charges, setCharges] = useState('');
  const cost = roomCost(terms, { days: Number(days) > 0 ? Number(days) : null, chargesPaise: parseRupees(charges) });
  if (!cost) return <p className="muted">Give the rent and the policy's limit, to see what the family would pay.</p>;
  const { dailyPaise, share, totalPaise } = cost;
  if (dailyPaise === 0) return <p>The room is within what the policy allows.</p>;
  const heads = terms.scaledHeads.flatMap((head) => (head === 'room' ? [] : HEADS[head].name.toLowerCase())).join(', ');
  return (
    <>
      <Notice tone="warn" title={`The room is ${formatRupees(dailyPaise)} a day above the limit`}>
        {share > 0
          ? `The family pays that and, if the policy cuts in proportion, ${(share * 100).toFixed(1)}% of these charges: ${heads}.`
          : 'The family pays that.'}
      </Notice>
      <div className="two-up">
        <TextField
          label="Days expected"
          type="number"
          min={1}
          value={days}
          onChange={({ target }) => setDays(target.value)}
        />
        {share > 0 && (
          <TextField label="Those charges" value={charges} onChange={({ target }) => setCharges(target.value)} />
        )}
      </div>
      <p role="status">
        {totalPaise !== null && (
          <>
            This room would cost the family <strong>{formatRupees(totalPaise)}</strong>, apart from any co-pay.
          </>
        )}
      </p>
    </>
  );
}

/** Told at admission, while the family can still choose another room. */
export function RoomCost({ file }: { file: CaseFile }) {
  const { terms } = useMemo(() => auditOfCase(file), [file]);
  return (
    <Card
      title="The room"
      aside={
        <SheetButton look="quiet" icon={BedSingle} label="Rent and limit">
          {(close) => <RoomSheet file={file} terms={terms} onClose={close} />}
        </SheetButton>
      }
    >
      <Cost terms={terms} />
    </Card>
  );
}
