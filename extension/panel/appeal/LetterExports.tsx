import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Appeal } from '@shared/api/appeals';
import type { CaseFile } from '@shared/api/cases';
import { findGaps } from '@shared/appeals/letter/gaps';
import { type Complainant, type Letter, letterText, withComplainant } from '@shared/appeals/letter/letter';
import { LETTER_KINDS } from '@shared/vocabulary/letter-kinds';
import { Copy, Download, TextCursorInput } from 'lucide-react';
import { useState } from 'react';
import { fillTextBox } from '../../portal/ask-portal';
import { ask, useAction } from '../desk/service';
import { toast } from '../desk/toasts';
import { SavePacket } from '../papers/SavePacket';
import { Button } from '../parts/Button';
import { TextArea, TextField } from '../parts/Field';
import { Form } from '../parts/Form';
import { Notice } from '../parts/Notice';
import { saveFile } from '../parts/save-file';

interface Props {
  file: CaseFile;
  appeal: Appeal;
  letter: Letter;
  tabId?: number;
}

export function LetterExports({ file, appeal, letter, tabId }: Props) {
  const { id, claim } = file;
  const [complainant, setComplainant] = useState<Complainant>();
  const { kind, enclosures } = appeal;
  const name = `${LETTER_KINDS[kind].name} ${claim.claimNumber ?? claim.patientName}`;
  const whole = () => letterText(withComplainant(letter, complainant));
  const bytesOf = async (format: 'pdf' | 'docx') =>
    fromBase64((await ask('letterFile', { id, appealId: appeal.id, format, complainant })).base64);
  const save = (format: 'pdf' | 'docx') => async () => saveFile(`${name}.${format}`, await bytesOf(format));

  const copy = useAction(() => navigator.clipboard.writeText(whole()).then(() => toast('The whole letter is copied.')));
  const fill = useAction(async () => {
    if (tabId === undefined || !(await fillTextBox(tabId, whole())))
      throw new Error(
        `No box on this page takes the whole letter, of ${whole().length} characters. Open the page that has one, or attach the PDF.`,
      );
    toast("The letter is in the portal's box. Check it, then press the portal's own button.");
  });
  const pdf = useAction(save('pdf'));
  const docx = useAction(save('docx'));

  if (LETTER_KINDS[kind].signer === 'patient' && !complainant) {
    return (
      <Form
        action="Use these details"
        onSubmit={({ text }) =>
          setComplainant({ address: text('address'), phone: text('phone'), email: text('email') })
        }
      >
        <TextArea
          label="The patient's address"
          name="address"
          hint="These are printed on the letter, and not kept."
          required
        />
        <TextField label="Phone" name="phone" type="tel" />
        <TextField label="E-mail" name="email" type="email" />
      </Form>
    );
  }
  const lacking = new Set(findGaps(whole()).map(({ need }) => need));
  return (
    <div className="row wrap">
      {lacking.size > 0 && (
        <Notice tone="warn">{`The case lacks ${[...lacking].join(' and ')}. Add that to the claim, and approve the letter again.`}</Notice>
      )}
      <Button icon={Copy} {...copy}>
        Copy
      </Button>
      <Button icon={Download} {...pdf}>
        PDF
      </Button>
      <Button icon={Download} {...docx}>
        DOCX
      </Button>
      {enclosures.length > 0 && <SavePacket {...{ file, enclosures, name }} letterPdf={() => bytesOf('pdf')} />}
      {tabId !== undefined && (
        <Button icon={TextCursorInput} {...fill}>
          Fill into the portal
        </Button>
      )}
    </div>
  );
}
