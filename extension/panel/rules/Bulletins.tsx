import type { Bulletin } from '@shared/history/bulletin';
import { readBulletin } from '@shared/history/read-bulletin';
import { DIAGNOSIS_GROUPS, type DiagnosisGroup } from '@shared/vocabulary/diagnoses';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { PAYERS, type Payer } from '@shared/vocabulary/payers';
import { REASONS, type Reason } from '@shared/vocabulary/reasons';
import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { send, useRead } from '../desk/service';
import { textOfFile } from '../desk/text-of-file';
import { toast } from '../desk/toasts';
import { BulletinNotice } from '../memory/BulletinNotice';
import { Card } from '../parts/Card';
import { DayField, readDay } from '../parts/DayField';
import { SelectField, TextArea } from '../parts/Field';
import { FileDrop } from '../parts/FileDrop';
import { Form } from '../parts/Form';
import { Loaded, Loading } from '../parts/Loaded';
import { FormSheet, Sheet, SheetButton } from '../parts/Sheet';
import { DocumentsField, MeasuresField, measuresOf } from './RequirementFields';

export const Bulletins = () => (
  <Card
    title="Payer bulletins"
    aside={
      <SheetButton look="quiet" icon={Plus} label="Add a bulletin">
        {(close) => <AddBulletin onClose={close} />}
      </SheetButton>
    }
  >
    <Loaded query={useRead('bulletins', {}, ['history'])}>
      {(bulletins) =>
        bulletins.length === 0 ? (
          <p className="muted">
            None. When a payer changes what it accepts, add its notice, and drafts that fall short are vetoed.
          </p>
        ) : (
          bulletins.map((bulletin) => <KnownBulletin key={bulletin.id} bulletin={bulletin} />)
        )
      }
    </Loaded>
  </Card>
);

const KnownBulletin = ({ bulletin }: { bulletin: Bulletin }) => (
  <BulletinNotice bulletin={bulletin}>
    <p>
      For {bulletin.diagnosisGroup ? DIAGNOSIS_GROUPS[bulletin.diagnosisGroup].name.toLowerCase() : 'any diagnosis'},{' '}
      {bulletin.reason ? REASONS[bulletin.reason].name.toLowerCase() : 'any reason'}.
    </p>
    {bulletin.fromOtherDesk ? (
      <p className="muted">Added by another desk, which alone can withdraw it.</p>
    ) : (
      <SheetButton look="quiet" label="Withdraw">
        {(close) => (
          <FormSheet
            title="Withdraw this bulletin?"
            action="Withdraw it"
            onClose={close}
            onSubmit={() => send('withdrawBulletin', { id: bulletin.id })}
          >
            <p>Drafts will no longer be held to it, and the wins that it superseded will count again.</p>
          </FormSheet>
        )}
      </SheetButton>
    )}
  </BulletinNotice>
);

function AddBulletin({ onClose }: { onClose(): void }) {
  const [words, setWords] = useState('');
  const dropped = useMutation({ mutationFn: textOfFile, onSuccess: setWords });
  if (!words) {
    return (
      <Sheet title="Add a bulletin" onClose={onClose}>
        {dropped.isPending ? (
          <Loading>Reading it…</Loading>
        ) : (
          <FileDrop what="the bulletin" onFiles={([file]) => file && dropped.mutate(file)} />
        )}
        <Form action="Read it" onCancel={onClose} onSubmit={({ text }) => setWords(text('text'))}>
          <TextArea label="Or paste its text" name="text" rows={8} required />
        </Form>
      </Sheet>
    );
  }
  const read = readBulletin(words);
  return (
    <FormSheet
      title="Confirm what it requires"
      action="Confirm"
      onClose={onClose}
      onSubmit={(answers) =>
        send('addBulletin', {
          text: words,
          payer: answers.text<Payer>('payer'),
          reason: answers.optional<Reason>('reason'),
          diagnosisGroup: answers.optional<DiagnosisGroup>('diagnosisGroup'),
          effectiveOn: readDay(answers.optional('effectiveOn')) ?? '',
          requires: { documents: answers.list<DocumentKind>('documents'), measures: measuresOf(answers) },
        }).then(() => toast('Added. Any rule that follows from it waits for you at the top.'))
      }
    >
      <blockquote>{words}</blockquote>
      <p className="muted">Check this against its words, and add any paper that was missed.</p>
      <SelectField
        label="Insurer"
        name="payer"
        options={PAYERS}
        blank="Choose…"
        defaultValue={read.payer ?? ''}
        required
      />
      <SelectField label="Denial reason" name="reason" options={REASONS} blank="Any" defaultValue={read.reason ?? ''} />
      <SelectField
        label="Diagnosis"
        name="diagnosisGroup"
        options={DIAGNOSIS_GROUPS}
        blank="Any"
        defaultValue={read.diagnosisGroup ?? ''}
      />
      <DayField label="In force from" name="effectiveOn" day={read.effectiveOn} required />
      <DocumentsField label="Documents required" name="documents" start={read.requires.documents} />
      <MeasuresField start={read.requires.measures} />
    </FormSheet>
  );
}
