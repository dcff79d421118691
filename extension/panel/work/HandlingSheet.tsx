import { nameOfOwner } from '@shared/claims/work/edits';
import type { WorkItem, Worklist } from '@shared/claims/work/work-item';
import { withoutPatient } from '@shared/privacy/redact';
import { MAX_NOTE_LENGTH } from '@shared/schema/prose';
import { dotted } from '@shared/text/counted';
import type { Catalogue } from '@shared/vocabulary/catalogue';
import { useMutation } from '@tanstack/react-query';
import { Archive, ArchiveRestore } from 'lucide-react';
import { useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { SelectField, TextArea } from '../parts/Field';
import { FormSheet, Sheet, SheetButton } from '../parts/Sheet';
import { DeadlineStory } from './Deadline';
import { editCase } from './edit-case';
import { Notes } from './Notes';

export const staffOptions = (staff: Worklist['staff']): Catalogue =>
  Object.fromEntries(staff.map(({ id, name }) => [id, { name }]));

/** When the caller gives a reason, closing is the view's main button. */
export function CloseCase({ item, why = '' }: { item: WorkItem; why?: string }) {
  const reopen = useAction(() => editCase(item, { type: 'reopen' }));
  if (!item.deadline) return null;
  if (item.closed) {
    return (
      <Button icon={ArchiveRestore} {...reopen}>
        Reopen the case
      </Button>
    );
  }
  return (
    <SheetButton look={why ? 'primary' : 'usual'} icon={Archive} label="Close the case">
      {(close) => (
        <FormSheet
          title="Take it off the worklist"
          action="Close it"
          onClose={close}
          onSubmit={({ text }) =>
            editCase(item, { type: 'close', turn: item.turn, why: withoutPatient(text('why'), item) })
          }
        >
          <TextArea
            label="Why?"
            hint="It comes back by itself if the payer decides again."
            name="why"
            defaultValue={why}
            maxLength={MAX_NOTE_LENGTH}
            autoFocus
            required
          />
        </FormSheet>
      )}
    </SheetButton>
  );
}

interface Props {
  item: WorkItem;
  staff: Worklist['staff'];
  onClose(): void;
}

/** A case's deadline, owner, notes and reminders. */
export function HandlingSheet({ item, staff, onClose }: Props) {
  const assign = useMutation({
    mutationFn: (now: string | null) => editCase(item, { type: 'assign', was: item.ownerId, now }),
    scope: { id: item.caseId },
  });
  return (
    <Sheet title={dotted(item.patientName, item.claimNumber)} onClose={onClose}>
      <DeadlineStory item={item} />
      <SelectField
        label="Owner"
        blank="Nobody"
        options={{
          ...staffOptions(staff),
          ...(item.ownerId && { [item.ownerId]: { name: nameOfOwner(staff, item.ownerId) } }),
        }}
        value={(assign.isPending ? assign.variables : item.ownerId) ?? ''}
        onChange={({ target }) => assign.mutate(target.value || null)}
      />
      <Notes item={item} />
      <div className="row spread">
        <CloseCase item={item} />
        <Button onClick={onClose}>Back</Button>
      </div>
    </Sheet>
  );
}
