import type { AdviceRow, Posted } from '@shared/api/book';
import { POSTINGS } from '@shared/claims/book/advice';
import { type BookLine, showCell } from '@shared/claims/book/book-line';
import type { Claim } from '@shared/claims/claim';
import { MAX_SEARCH_LENGTH } from '@shared/claims/work/work-item';
import { counted, dotted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { PAYERS, type Payer } from '@shared/vocabulary/payers';
import { useState } from 'react';
import { useAction, useAsk } from '../desk/service';
import { useSettled } from '../desk/use-settled';
import { Button } from '../parts/Button';
import { SelectField, TextField } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { FormSheet, Sheet, SheetButton } from '../parts/Sheet';

const CASES_OFFERED = 8;
const UNDONE = { corrections: {}, opens: false, isConfirmed: false };

const describe = ({ patientName, claimNumber, receivedPaise, utr }: Claim) =>
  dotted(patientName, claimNumber, receivedPaise && formatRupees(receivedPaise), !patientName && utr && `UTR ${utr}`);

/** The row takes the case's particulars as corrections, so its own number finds the case from now on. */
function matchedTo(claim: Claim, { payer, claimNumber, patient: patientName, admittedOn }: BookLine) {
  const fixes = Object.entries({ payer, claimNumber, patientName, admittedOn }).flatMap(([field, now]) => {
    const was = claim[field as keyof Claim];
    return now && now !== was ? [[field, { was, now }]] : [];
  });
  return { corrections: Object.fromEntries(fixes), opens: false };
}

function MatchSheet({ claim, onPick, onClose }: { claim: Claim; onPick(line: BookLine): void; onClose(): void }) {
  const [typed, setTyped] = useState((claim.patientName ?? '').slice(0, MAX_SEARCH_LENGTH));
  const filter = { search: useSettled(typed.trim()), sort: 'owed', descending: true, limit: CASES_OFFERED } as const;
  const query = useAsk('book', filter, ['cases']);
  return (
    <Sheet title="Which case does this pay?" onClose={onClose}>
      <p>{describe(claim)}</p>
      <TextField
        type="search"
        label="Patient, or any number"
        maxLength={MAX_SEARCH_LENGTH}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        autoFocus
      />
      <Loaded query={query}>
        {({ lines, total }) => (
          <>
            <ul className="list">
              {lines.map((line) => (
                <li key={line.caseId}>
                  <button type="button" className="pick stack tight" onClick={() => onPick(line)}>
                    <strong>{dotted(line.patient, line.claimNumber)}</strong>
                    <span className="muted">
                      {showCell(line, 'payer')}
                      {line.dischargedOn && ` · discharged ${showCell(line, 'dischargedOn')}`}
                      {line.owed !== null && ` · ${showCell(line, 'owed')} owed`}
                    </span>
                  </button>
                </li>
              ))}
            </ul>
            {total === 0 && <p className="muted">No case fits. Try the surname alone, or the IP number.</p>}
            {total > lines.length && <p className="muted">More cases fit. Type more to find it.</p>}
          </>
        )}
      </Loaded>
      <Button onClick={onClose}>Cancel</Button>
    </Sheet>
  );
}

const Remove = ({ onRemove }: { onRemove(): Promise<unknown> }) => (
  <Button look="quiet" {...useAction(onRemove)}>
    Remove
  </Button>
);

interface Props {
  rows: AdviceRow[];
  postings: Posted[];
  onChoose(choices: Record<number, Partial<AdviceRow>>): void;
  onRemove?(row: number): Promise<unknown>;
}

/** The rows that a person must decide. They stay listed until they are posted, so that a choice can be undone. */
export function Unmatched({ rows, postings, onChoose, onRemove }: Props) {
  const listed = rows
    .map((row, at) => ({ ...row, at, posting: postings[at]?.posting ?? 'posted' }))
    .filter(
      ({ posting, opens, corrections, isConfirmed }) =>
        onRemove ||
        (posting === 'fresh' ? opens || isConfirmed || Object.keys(corrections).length > 0 : posting !== 'posted'),
    );
  const unmatched = listed.filter(({ posting }) => posting === 'unmatched');

  function opener(label: string, some: typeof listed) {
    const opening = (payer: Payer | null) =>
      onChoose(
        Object.fromEntries(
          some.map(({ at, claim }) => [
            at,
            { opens: true, corrections: claim.payer ? {} : { payer: { was: null, now: payer } } },
          ]),
        ),
      );
    if (some.every(({ claim }) => claim.payer)) return <Button onClick={() => opening(null)}>{label}</Button>;
    return (
      <SheetButton label={label}>
        {(close) => (
          <FormSheet
            title={label}
            action={label}
            onClose={close}
            onSubmit={({ text }) => opening(text<Payer>('payer'))}
          >
            <SelectField
              label="Insurer, where the advice names none"
              name="payer"
              blank="Choose"
              options={PAYERS}
              required
              autoFocus
            />
          </FormSheet>
        )}
      </SheetButton>
    );
  }
  if (listed.length === 0) return null;
  return (
    <>
      <div className="row wrap">
        <h3 className="grow">{counted(listed.length, 'row')} to check</h3>
        {unmatched.length > 1 &&
          unmatched.every(({ claim }) => claim.payer) &&
          opener(`Open all ${unmatched.length} as new cases`, unmatched)}
      </div>
      <ul className="list">
        {listed.map((row) => {
          const { at, claim, posting, opens, corrections, isConfirmed } = row;
          const chosen = opens
            ? 'Opens a new case'
            : isConfirmed
              ? 'Counted in full'
              : `Matched to ${corrections.claimNumber?.now ?? 'the case with its number'}`;
          return (
            <li key={at} className="row wrap">
              <span className="stack tight grow">
                <strong>{describe(claim)}</strong>
                <span className="muted">{posting === 'fresh' ? `${chosen}, once posted` : POSTINGS[posting]}.</span>
              </span>
              {posting === 'fresh' && <Button onClick={() => onChoose({ [at]: UNDONE })}>Undo</Button>}
              {!['fresh', 'posted', 'erased'].includes(posting) && (
                <SheetButton label="Match">
                  {(close) => (
                    <MatchSheet
                      claim={claim}
                      onClose={close}
                      onPick={(line) => {
                        onChoose({ [at]: matchedTo(claim, line) });
                        close();
                      }}
                    />
                  )}
                </SheetButton>
              )}
              {posting === 'beyond' && (
                <Button onClick={() => onChoose({ [at]: { corrections, isConfirmed: true } })}>The sum is right</Button>
              )}
              {posting === 'unmatched' && opener('Open a case', [row])}
              {onRemove && <Remove onRemove={() => onRemove(at)} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}
