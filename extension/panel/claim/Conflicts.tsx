import { type ShownField, showField } from '@shared/claims/claim-fields';
import type { Correction } from '@shared/claims/life/case-event';
import { POINTER_TARGETS } from '@shared/reading/profile';
import { editHistory, type LivingCase } from '../desk/living-case';
import { useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';
import { valuesOf } from './message-values';

function Conflict({ file, late }: { file: LivingCase; late: Correction }) {
  const field = late.field as ShownField;
  const values = valuesOf(file, late.of);
  const drop = () => editHistory(file, { type: 'strike', eventId: late.id, struck: true });
  const keep = useAction(drop);
  const take = useAction(() => drop().then(() => values?.correct(field, late.now as string)));
  if (!values) return null;
  const [present, wanted] = [values.claim, { ...values.claim, [field]: late.now }].map(
    (claim) => showField(claim, field) || 'nothing',
  );
  return (
    <Notice tone="warn" title={`Two corrections: ${POINTER_TARGETS[field].name}`}>
      <p>
        {late.by} wrote {wanted}, after a colleague had made it {present}.
      </p>
      <div className="row wrap">
        <Button {...keep}>Keep {present}</Button>
        <Button {...take}>Use {wanted}</Button>
      </div>
    </Notice>
  );
}

/** Two people corrected the same value at once, and one of them must be chosen. */
export const Conflicts = ({ file }: { file: LivingCase }) =>
  file.life.overtaken.map((late) => <Conflict key={late.id} file={file} late={late} />);
