import { FOUND_BY, particularsOf } from '@shared/api/found-claim';
import { type Erased, type Found, type FoundClaim, NO_NAMES_IN_HISTORY, type WhichClaim } from '@shared/api/privacy';
import { MAX_SEARCH_LENGTH } from '@shared/claims/work/work-item';
import { counted, dotted } from '@shared/text/counted';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ask, send, useAction, useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { TextField, TickBox } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { Notice } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { saveFile } from '../parts/save-file';
import { ErasureLeft } from './ErasureLeft';

const HELD_AS = { case: 'case', outcome: 'appeal history', check: 'packet checks', triage: 'fraud triage' };
const CONFIRMATION = 'erase';

const LOOK_EVERY_MS = 3_000;

function ClaimLines(claim: FoundClaim) {
  const { claimNumber, payer, patientName, policyNumber, heldAs, foundBy } = claim;
  return (
    <>
      <strong>
        {patientName ?? 'No name is kept'} · {claimNumber}
      </strong>
      {payer && <span>{[nameOfPayer(payer), policyNumber].filter(Boolean).join(' · policy ')}</span>}
      <span>{particularsOf(claim).join(' · ')}</span>
      <span className="muted">
        {FOUND_BY[foundBy]} Held in: {heldAs.map((kind) => HELD_AS[kind]).join(', ')}.
      </span>
    </>
  );
}

function KeptOut({ claim }: { claim: WhichClaim }) {
  const [isAllowed, setAllowed] = useState(false);
  const allow = useAction(() => send('allowAgain', claim).then(() => setAllowed(true)));
  const name = [claim.payer && nameOfPayer(claim.payer), claim.claimNumber].filter(Boolean).join(' ');
  if (isAllowed) return <Notice tone="plain" role="status" title={`${name} may be stored again`} />;
  return (
    <Notice tone="plain" title={`${name} was erased`}>
      <p>Imports, webhooks and fraud triage leave it out.</p>
      <Button {...allow}>Allow it again</Button>
    </Notice>
  );
}

function Claims({ claims, more, onErased }: Found & { onErased(erased: Erased): void }) {
  // Even a single match may be a namesake, so the admin ticks each claim.
  const [chosen, setChosen] = useState<FoundClaim[]>([]);
  const save = useAction(async () => {
    const exported = await ask('exportPatient', { claims: chosen });
    saveFile(`patient-${exported.exportedAt.slice(0, 10)}.json`, JSON.stringify(exported, null, 2));
  });
  async function erase({ text }: Answers) {
    if (text('sure').trim().toLowerCase() !== CONFIRMATION) throw new Error(`Type “${CONFIRMATION}” to go on.`);
    onErased(await send('erasePatient', { claims: chosen }));
  }
  return (
    <>
      <fieldset className="field stack">
        <legend>Tick this patient's claims</legend>
        <div className="stack">
          {claims.map((claim) => (
            <TickBox
              key={`${claim.payer} ${claim.claimNumber}`}
              checked={chosen.includes(claim)}
              onTick={(is) => setChosen(claims.filter((one) => (one === claim ? is : chosen.includes(one))))}
            >
              <ClaimLines {...claim} />
            </TickBox>
          ))}
        </div>
      </fieldset>
      {more && <p className="muted">There are more. Type the whole name, or a number.</p>}
      <div className="row wrap">
        <Button icon={Download} disabled={chosen.length === 0} {...save}>
          Export
        </Button>
        <SheetButton icon={Trash2} label="Erase" disabled={chosen.length === 0}>
          {(close) => (
            <FormSheet
              title={`Erase ${counted(chosen.length, 'claim')}?`}
              action="Erase for good"
              onSubmit={erase}
              onClose={close}
            >
              <p>{chosen.map(({ patientName, claimNumber }) => dotted(patientName, claimNumber)).join(', ')}</p>
              <Notice tone="warn" title="This cannot be undone">
                Cases, letters, notes and results go from every desk, from Hindsight and from every PC. An erased win no
                longer counts as proof. Older backups hold the patient, encrypted, until they are pruned; a restore
                erases the patient again.
              </Notice>
              <TextField label={`Type “${CONFIRMATION}” to confirm`} name="sure" autoFocus required />
            </FormSheet>
          )}
        </SheetButton>
      </div>
    </>
  );
}

function Results({ found, onErased }: { found: Found; onErased(erased: Erased): void }) {
  const { claims, erased } = found;
  return (
    <>
      {erased.map((claim) => (
        <KeptOut key={claim.payer} claim={claim} />
      ))}
      {claims.length + erased.length === 0 && <Notice tone="plain" title="No claim was found" />}
      <p className="muted">{NO_NAMES_IN_HISTORY}</p>
      {claims.length > 0 && <Claims {...found} onErased={onErased} />}
    </>
  );
}

export function Patients() {
  const [shown, setShown] = useState<{ key: string; found: Found } | Erased | null>(null);
  const { data: unfinished } = useRead('unfinishedErasure', {}, [], { refetchInterval: LOOK_EVERY_MS });
  const search = async ({ text }: Answers) =>
    setShown({ key: crypto.randomUUID(), found: await ask('findPatient', { search: text('search') }) });
  const isFinished = unfinished?.left.length === 0 && unfinished.pcs.length === 0;
  return (
    <>
      <Form action="Find" onSubmit={search}>
        <TextField
          label="Patient's name, phone, policy number or claim number"
          name="search"
          hint="Searches every desk, and is noted in the audit log."
          maxLength={MAX_SEARCH_LENGTH}
          required
        />
      </Form>
      {shown && 'found' in shown && <Results key={shown.key} found={shown.found} onErased={setShown} />}
      {shown && 'records' in shown && (
        <Notice
          tone={isFinished ? 'good' : 'plain'}
          role="status"
          title={`Erased ${counted(shown.records, 'record')}${isFinished ? '' : ' so far'}`}
        >
          {shown.mentions > 0 && <p>The patient was also taken out of {counted(shown.mentions, 'other record')}.</p>}
        </Notice>
      )}
      {unfinished && <ErasureLeft {...unfinished} />}
    </>
  );
}
