import { typedRupees } from '../parts/read-rupees';
import './deductions.css';
import type { CaseFile } from '@shared/api/cases';
import { auditOfCase } from '@shared/appeals/audit/audit-case';
import type { Claim } from '@shared/claims/claim';
import { type Collection, collectFromPatient } from '@shared/claims/collect';
import { formatRupees } from '@shared/text/rupees';
import { Printer, Wallet } from 'lucide-react';
import { useMemo } from 'react';
import { send } from '../desk/service';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { Notice } from '../parts/Notice';
import { readRupees } from '../parts/read-rupees';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { SlipSheet } from './SlipSheet';

/** A clerk's corrected lines belong to the latest decision, so an earlier one is worked without them. */
function collectionOf({ claim, enclosures, bill }: CaseFile, decision: Claim): Collection {
  const stands = decision.claimedPaise === claim.claimedPaise && decision.approvedPaise === claim.approvedPaise;
  const audit = auditOfCase({ claim: decision, enclosures, bill: stands ? bill : { ...bill, lines: null } });
  return collectFromPatient(decision, audit);
}

function Check({ collection: { payersPaise, workedPaise, differencePaise } }: { collection: Collection }) {
  if (payersPaise === null) return <p className="muted">Worked from the deductions. The payer gives no figure.</p>;
  if (workedPaise === null) return <p className="muted">The payer's figure. It could not be checked.</p>;
  if (!differencePaise) return <p className="muted">The payer's figure, which agrees with the deductions.</p>;
  return (
    <Notice
      tone="warn"
      title={`The payer's figure is ${formatRupees(Math.abs(differencePaise))} ${differencePaise > 0 ? 'higher' : 'lower'}`}
    >
      {`The payer says ${formatRupees(payersPaise)}, and the patient's share of the deductions comes to ${formatRupees(workedPaise)}. Check the lines before you collect.`}
    </Notice>
  );
}

function DepositSheet({ file: { id, bill }, onClose }: { file: CaseFile; onClose(): void }) {
  return (
    <FormSheet
      title="The patient's deposit"
      action="Save the deposit"
      onClose={onClose}
      onSubmit={({ optional }) =>
        send('correctBill', {
          id,
          revision: bill.revision,
          terms: { ...bill.terms, depositPaise: readRupees(optional('deposit')) },
        })
      }
    >
      <TextField label="Deposit paid" name="deposit" defaultValue={typedRupees(bill.terms.depositPaise)} autoFocus />
    </FormSheet>
  );
}

/** The one sum to take at the counter after a final decision, or to give back. */
export function CollectFromPatient({ file, decision }: { file: CaseFile; decision: Claim }) {
  const collection = useMemo(() => collectionOf(file, decision), [file, decision]);
  if (decision.claimType === 'reimbursement') return null;
  if (collection.paise === null) {
    return (
      <Card title="Collect from the patient" aside={<strong>Unknown</strong>}>
        <p className="muted">The payer gives no figure, and the patient's share could not be worked.</p>
      </Card>
    );
  }
  const deposit = file.bill.terms.depositPaise ?? null;
  const balance = collection.paise - (deposit ?? 0);
  const title = balance < 0 ? 'Refund to the patient' : 'Collect from the patient';
  return (
    <Card title={title} aside={<strong className="amount to-collect">{formatRupees(Math.abs(balance))}</strong>}>
      {deposit !== null && (
        <p>
          {formatRupees(collection.paise)} owed, less a deposit of {formatRupees(deposit)}.
        </p>
      )}
      <Check collection={collection} />
      <div className="row wrap">
        {file.id && (
          <SheetButton look="quiet" icon={Wallet} label={deposit === null ? 'Enter a deposit' : 'Change the deposit'}>
            {(close) => <DepositSheet file={file} onClose={close} />}
          </SheetButton>
        )}
        <SheetButton look="quiet" icon={Printer} label="Print a slip">
          {(close) => (
            <SlipSheet
              claim={{ ...file.claim, ...sumsOf(decision) }}
              {...{ collection, deposit, title, balance }}
              onClose={close}
            />
          )}
        </SheetButton>
      </div>
    </Card>
  );
}

const sumsOf = ({ claimedPaise, approvedPaise }: Claim) => ({ claimedPaise, approvedPaise });
