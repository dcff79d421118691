import { checklistOf } from '@shared/documents/payers-checklist';
import { DOCUMENT_KINDS } from '@shared/vocabulary/document-kinds';
import { type ReactNode, useState } from 'react';
import { DocketField, SentSheet } from '../appeal/SentSheet';
import { editHistory, type LivingCase } from '../desk/living-case';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Choices } from '../parts/Field';
import { SheetButton } from '../parts/Sheet';

/** The step after a final approval. A cut may be contested first, by the letter that is `children`. */
export function Dispatch({ file, children }: { file: LivingCase; children: ReactNode }) {
  const hasUnsent = file.appeals.some(({ state }) => state !== 'sent' && state !== 'set_aside');
  const [contests, setContests] = useState(false);
  if (hasUnsent || (contests && file.life.refusal?.state === 'open')) return children;
  const asked = checklistOf(file);
  return (
    <>
      {asked.length > 0 && (
        <Card title="The payer's checklist">
          <Choices
            label="Its approval asks for these in the file"
            name="asked"
            type="checkbox"
            options={Object.fromEntries(asked.map((kind) => [kind, DOCUMENT_KINDS[kind]]))}
          />
        </Card>
      )}
      <ActionBar tone="info" says="Finally approved. Send the signed claim file, then mark it here.">
        <div className="row">
          <SheetButton look="primary" className="grow" label="Mark the file as sent" disabled={!file.id}>
            {(close) => (
              <SentSheet
                onClose={close}
                onSent={(on, { optional }) =>
                  editHistory(file, { type: 'sent', what: 'claim', on, docket: optional('docket') ?? undefined })
                }
              >
                <DocketField />
              </SentSheet>
            )}
          </SheetButton>
          {file.life.refusal?.state === 'open' && <Button onClick={() => setContests(true)}>Contest the cut</Button>}
        </div>
      </ActionBar>
    </>
  );
}
