import { MAX_ESCALATION, MAX_PAYER_NAME, type PayerTerms } from '@shared/api/payers';
import { MAX_CLOCK_LENGTH } from '@shared/api/worklist';
import { CLOCKS } from '@shared/claims/work/clocks';
import { idsOf } from '@shared/vocabulary/catalogue';
import { isBuiltIn, nameOfPayer, PAYERS, type Payer } from '@shared/vocabulary/payers';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { send, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { SelectField, TextArea, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { FormSheet } from '../parts/Sheet';

const NEW: PayerTerms = { id: null, name: '', otherNames: [], escalation: '', lengths: {} };

function PayerSheet({ payer, onClose }: { payer: PayerTerms; onClose(): void }) {
  const { id } = payer;
  const desks = useRead('clocks', {}, ['cases']).data;
  async function save({ text, optional, lines }: Answers) {
    const name = optional('name') ?? payer.name;

    const lengths = idsOf(CLOCKS).flatMap((clock) => (optional(clock) ? [[clock, Number(text(clock))]] : []));
    await send('savePayer', {
      id,
      name,
      otherNames: lines('otherNames'),
      escalation: text('address'),
      lengths: Object.fromEntries(lengths),
    });
    toast(`${name} is saved.`);
  }
  return (
    <FormSheet title={id ? payer.name : 'Add a payer'} action="Save the payer" onSubmit={save} onClose={onClose}>
      {!(id && isBuiltIn(id)) && (
        <TextField label="Name" name="name" defaultValue={payer.name} maxLength={MAX_PAYER_NAME} required autoFocus />
      )}
      <TextArea
        label="Other names"
        hint="One to a line, as its letters, its portal and your register write it."
        name="otherNames"
        defaultValue={payer.otherNames.join('\n')}
      />
      <TextArea
        label="Escalation address"
        hint="Printed on a grievance letter."
        name="address"
        maxLength={MAX_ESCALATION}
        defaultValue={payer.escalation}
      />
      <h3>Its own deadlines</h3>
      <p className="muted">Leave one empty to go by the desk's clock. A change moves the deadlines of open cases.</p>
      {idsOf(CLOCKS).map((clock) => (
        <TextField
          key={clock}
          label={`${CLOCKS[clock].name}, in ${CLOCKS[clock].unit}`}
          {...{ name: clock, type: 'number', min: 1, max: MAX_CLOCK_LENGTH }}
          defaultValue={payer.lengths[clock]}
          placeholder={desks?.[clock].toString()}
        />
      ))}
    </FormSheet>
  );
}

/** Where a supervisor adds a scheme or a company, or gives any payer its own terms. */
export function Payers() {
  const [open, setOpen] = useState<PayerTerms>();
  return (
    <Card title="Payers">
      <p className="muted">Add a scheme or a company that pays for your patients. It is then read like any insurer.</p>
      <Loaded query={useRead('payers', {}, ['rules'])}>
        {(payers) => (
          <SelectField
            label="Change a payer's names, deadlines or address"
            blank="Choose one"
            options={PAYERS}
            value=""
            onChange={({ target }) => {
              const id = target.value as Payer;
              setOpen(payers.find((payer) => payer.id === id) ?? { ...NEW, id, name: nameOfPayer(id) });
            }}
          />
        )}
      </Loaded>
      <Button icon={Plus} aria-haspopup="dialog" onClick={() => setOpen(NEW)}>
        Add a payer
      </Button>
      {open && <PayerSheet payer={open} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
