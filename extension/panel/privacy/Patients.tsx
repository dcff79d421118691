import type { OutputOf } from '@shared/api/endpoints';
import type { Erased, FoundClaim } from '@shared/api/privacy';
import { MAX_SEARCH_LENGTH } from '@shared/api/worklist';
import { PAYERS } from '@shared/vocabulary/payers';
import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ask, send, useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { counted } from '../parts/counted';
import { TextField } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { Notice } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { saveFile } from '../parts/save-file';

const HELD_AS = { case: 'case', outcome: 'appeal history', check: 'packet checks', triage: 'fraud triage' };
const CONFIRMATION = 'erase';

const ClaimLines = ({ claimNumber, payer, patientName, policyNumber, heldAs }: FoundClaim) => (
  <span className="stack tight grow">
    <strong>{[patientName, claimNumber].filter(Boolean).join(' · ')}</strong>
    {payer && <span>{[PAYERS[payer].name, policyNumber].filter(Boolean).join(' · policy ')}</span>}
    <span className="muted">Held in: {heldAs.map((kind) => HELD_AS[kind]).join(', ')}</span>
  </span>
);

function Found({ claims, more, onErased }: OutputOf<'findPatient'> & { onErased(erased: Erased): void }) {
  // Two patients may share a name, so the admin ticks each claim.
  const [chosen, setChosen] = useState(claims.length === 1 ? claims : []);
  const save = useAction(async () => {
    const exported = await ask('exportPatient', { claims: chosen });
    saveFile(`patient-${exported.exportedAt.slice(0, 10)}.json`, JSON.stringify(exported, null, 2));
  });
  async function erase({ text }: Answers) {
    if (text('sure').trim().toLowerCase() !== CONFIRMATION) throw new Error(`Type “${CONFIRMATION}” to go on.`);
    onErased(await send('erasePatient', { claims: chosen }));
  }
  if (claims.length === 0) {
    return <Notice tone="plain">No claim was found. Imported history holds no names: try the claim number.</Notice>;
  }
  return (
    <>
      <fieldset className="field stack">
        <legend>Tick this patient's claims</legend>
        {claims.map((claim, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two desks may hold one claim, and the list never reorders.
          <label key={at} className="choice row">
            <input
              type="checkbox"
              checked={chosen.includes(claim)}
              onChange={() => setChosen(claims.filter((one) => chosen.includes(one) !== (one === claim)))}
            />
            <ClaimLines {...claim} />
          </label>
        ))}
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
              <p>{chosen.map(({ claimNumber }) => claimNumber).join(', ')}</p>
              <Notice tone="warn" title="This cannot be undone">
                Cases, letters, notes and results go from every desk, from Hindsight and from every PC. An erased win no
                longer counts as proof. Backups made before now still hold the patient.
              </Notice>
              <TextField label={`Type “${CONFIRMATION}” to confirm`} name="sure" autoFocus required />
            </FormSheet>
          )}
        </SheetButton>
      </div>
    </>
  );
}

export function Patients() {
  const [shown, setShown] = useState<{ key: string; found: OutputOf<'findPatient'> } | Erased | null>(null);
  const search = async ({ text }: Answers) =>
    setShown({ key: crypto.randomUUID(), found: await ask('findPatient', { search: text('search') }) });
  return (
    <>
      <Form action="Find" onSubmit={search}>
        <TextField
          label="Patient's name, policy number or claim number"
          name="search"
          hint="Searches every desk, and is noted in the audit log."
          maxLength={MAX_SEARCH_LENGTH}
          required
        />
      </Form>
      {shown && 'found' in shown && <Found key={shown.key} {...shown.found} onErased={setShown} />}
      {shown && 'records' in shown && (
        <Notice tone="good" role="status" title={`Erased ${counted(shown.records, 'record')}`}>
          {shown.mentions > 0 && <p>The patient was also taken out of {counted(shown.mentions, 'other record')}.</p>}
          {shown.hindsight === 'waiting' && <p>Hindsight forgets them as soon as the service reaches it.</p>}
          <p>A PC that is offline or signed out forgets them when it next signs in or connects.</p>
        </Notice>
      )}
    </>
  );
}
