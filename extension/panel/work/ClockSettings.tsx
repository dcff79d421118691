import { MAX_CLOCK_LENGTH } from '@shared/api/worklist';
import { CLOCKS, type ClockLengths, PARTIES } from '@shared/claims/work/clocks';
import { idsOf } from '@shared/vocabulary/catalogue';
import { send, useRead } from '../desk/service';
import { useHasRole } from '../desk/session';
import { Button } from '../parts/Button';
import { TextField } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { Loaded } from '../parts/Loaded';
import { Sheet } from '../parts/Sheet';

const WHOSE = { desk: 'The desk', patient: 'The patient', payer: 'The payer', ombudsman: 'The Ombudsman' };

const Lengths = ({ lengths, readOnly }: { lengths: ClockLengths; readOnly: boolean }) =>
  PARTIES.map((party) => (
    <section key={party} className="stack">
      <h3>{WHOSE[party]} has this long</h3>
      {idsOf(CLOCKS)
        .filter((id) => CLOCKS[id].on === party)
        .map((id) => {
          const { name, unit, usual, source } = CLOCKS[id];
          return (
            <TextField
              key={id}
              label={`${name}, in ${unit}`}
              hint={
                source ? `Usually ${usual}, from ${source}.` : 'No rule sets this. Use the MoU, or your own target.'
              }
              {...{ name: id, type: 'number', min: 1, max: MAX_CLOCK_LENGTH, defaultValue: lengths[id], readOnly }}
              required
            />
          );
        })}
    </section>
  ));

export function ClockSettings({ onClose }: { onClose(): void }) {
  const mayChange = useHasRole('supervisor');
  async function save({ text }: Answers) {
    await send('setClocks', { lengths: Object.fromEntries(idsOf(CLOCKS).map((id) => [id, Number(text(id))])) });
    onClose();
  }
  return (
    <Sheet title="The desk's clocks" onClose={onClose}>
      <p className="muted">
        {mayChange ? 'A change moves the deadlines of open cases.' : 'A supervisor can change these.'} A day set by the
        payer's own letter always comes first.
      </p>
      <Loaded query={useRead('clocks', {}, ['cases'])}>
        {(lengths) =>
          mayChange ? (
            <Form action="Save the clocks" onSubmit={save} onCancel={onClose}>
              <Lengths lengths={lengths} readOnly={false} />
            </Form>
          ) : (
            <>
              <Lengths lengths={lengths} readOnly />
              <div className="stack form-foot">
                <Button onClick={onClose}>Back</Button>
              </div>
            </>
          )
        }
      </Loaded>
    </Sheet>
  );
}
