import type { WorkItem } from '@shared/claims/work/work-item';
import { withoutPatient } from '@shared/privacy/redact';
import { MAX_NOTE_LENGTH } from '@shared/schema/prose';
import { dayOf, formatDay } from '@shared/text/dates';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { sayRemoved } from '../desk/say-removed';
import { useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { DayField, readDay } from '../parts/DayField';
import { TextArea } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { Moment } from '../parts/Moment';
import { Pill } from '../parts/Pill';
import { editCase } from './edit-case';

export function ReminderPill({ remindOn }: { remindOn: string }) {
  const today = dayOf(new Date());
  return (
    <Pill tone={remindOn <= today ? 'warn' : 'plain'}>
      Reminder {remindOn === today ? 'today' : formatDay(remindOn)}
    </Pill>
  );
}

function Note({ item, note: { id, by, at, text, remindOn } }: { item: WorkItem; note: WorkItem['notes'][number] }) {
  const done = useAction(() => editCase(item, { type: 'reminded', noteId: id }));
  return (
    <li className="stack tight">
      <p className="muted">
        <strong>{by}</strong> · <Moment at={at} />
      </p>
      <p className="note">{text}</p>
      {remindOn && (
        <div className="row">
          <ReminderPill remindOn={remindOn} />
          <Button look="quiet" icon={Check} {...done}>
            Done
          </Button>
        </div>
      )}
    </li>
  );
}

export function Notes({ item }: { item: WorkItem }) {
  // Empties the form after this clerk's own note, and never because a colleague added one.
  const [added, setAdded] = useState(0);
  async function add({ text, optional }: Answers) {
    const remindOn = readDay(optional('remindOn'));
    if (remindOn && remindOn < dayOf(new Date())) throw new Error(`${formatDay(remindOn)} has already passed.`);
    const kept = withoutPatient(text('text'), item);
    sayRemoved(text('text'), kept);
    await editCase(item, { type: 'note', text: kept, remindOn });
    setAdded(added + 1);
  }
  return (
    <>
      {item.notes.length > 0 && (
        <ol className="list" aria-label="Notes">
          {item.notes.map((note) => (
            <Note key={note.id} item={item} note={note} />
          ))}
        </ol>
      )}
      <Form key={added} action="Add the note" onSubmit={add}>
        <TextArea
          label="Note for the desk"
          hint="The patient's name and numbers are taken out."
          name="text"
          rows={2}
          maxLength={MAX_NOTE_LENGTH}
          autoFocus={added > 0}
          required
        />
        <DayField label="Remind us on (optional)" name="remindOn" />
      </Form>
    </>
  );
}
