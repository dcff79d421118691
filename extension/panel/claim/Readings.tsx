import type { MessageValues } from './message-values';
import './claim.css';
import { FIELD_FORMS, type ShownField, showField } from '@shared/claims/claim-fields';
import { POINTER_TARGETS } from '@shared/reading/profile';
import type { ReadClaim } from '@shared/reading/reading';
import { idsOf } from '@shared/vocabulary/catalogue';
import { Pencil } from 'lucide-react';
import { highlight } from '../../portal/ask-portal';
import { toast } from '../desk/toasts';
import { Fold } from '../parts/Card';
import { Pill } from '../parts/Pill';
import { SheetButton } from '../parts/Sheet';
import { CorrectField } from './CorrectField';
import type { PagePlace } from './use-page-claims';

interface Props extends MessageValues {
  /** Where its values stand, for the page or letter that is on show. */
  read?: ReadClaim;
  place?: PagePlace;
}

async function show({ tabId, index }: PagePlace, field: ShownField) {
  if (!(await highlight(tabId, index, field)))
    toast('That part of the page is not on show. Open its tab or section.', 'info');
}

/** Every value that was read. Selecting one shows it on the page, and any can be corrected. */
export function Readings({ claim, read, place, corrections, correct }: Props) {
  const fields = idsOf(FIELD_FORMS);
  const isAsRead = (field: ShownField) =>
    field === 'denialText' || showField(claim, field) === showField(read?.claim ?? claim, field);
  // Saving a value unchanged confirms it.
  const isChecked = (field: ShownField) => corrections[field] !== undefined;
  const unsure = fields.filter((field) => read?.sources[field]?.sure === false && isAsRead(field) && !isChecked(field));
  return (
    <Fold
      title={read ? `Read from the ${place ? 'page' : 'letter'}` : 'Check or correct its values'}
      aside={unsure.length > 0 && <Pill tone="warn">{unsure.length} to check</Pill>}
    >
      {place && <p className="muted">Select a value to see it on the page.</p>}
      <dl className="readings">
        {fields.map((field) => {
          const { name } = POINTER_TARGETS[field];
          const shown = showField(claim, field);
          const source = isAsRead(field) ? read?.sources[field] : undefined;
          return (
            <div key={field}>
              <dt>
                <p className="muted">{name}</p>
                {unsure.includes(field) && <Pill tone="warn">Unsure</Pill>}
              </dt>
              <dd className="row">
                {source && place ? (
                  <button
                    type="button"
                    className="pick grow"
                    title="Show on the page"
                    onClick={() => show(place, field)}
                  >
                    {shown}
                  </button>
                ) : (
                  <span className={shown ? 'grow' : 'grow muted'} title={source?.quote}>
                    {shown || 'Not stated'}
                  </span>
                )}
                <SheetButton look="quiet" icon={Pencil} aria-label={`Correct: ${name}`}>
                  {(close) => (
                    <CorrectField claim={claim} field={field} quote={source?.quote} correct={correct} onClose={close} />
                  )}
                </SheetButton>
              </dd>
            </div>
          );
        })}
      </dl>
    </Fold>
  );
}
