import type { CaseFile } from '@shared/api/cases';
import { listedAs } from '@shared/appeals/letter/letter';
import type { Enclosure } from '@shared/documents/enclosure';
import { Files } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { FormSheet } from '../parts/Sheet';
import { saveFile } from '../parts/save-file';
import { heldFile } from './use-papers';

interface Props {
  file: CaseFile;
  enclosures: Enclosure[];
  name: string;
  letterPdf(): Promise<Uint8Array>;
}

/** The letter and its enclosures as one PDF. It is made here, since the files never leave the browser. */
export function SavePacket({ file, enclosures, name, letterPdf }: Props) {
  const [lacking, setLacking] = useState<string[]>([]);
  async function save(mayLack: boolean) {
    const held = await Promise.all(enclosures.map((enclosure) => heldFile(file, enclosure)));
    const absent = enclosures.flatMap((paper, at) => (held[at] ? [] : `${at + 1}. ${listedAs(paper)} (${paper.name})`));
    if (absent.length > 0 && !mayLack) return setLacking(absent);
    const { letterPacket } = await import('../../files/letter-packet');
    saveFile(`${name} with enclosures.pdf`, new Uint8Array(await letterPacket(await letterPdf(), held)));
  }
  return (
    <>
      <Button icon={Files} {...useAction(() => save(false))}>
        One PDF with the enclosures
      </Button>
      {lacking.length > 0 && (
        <FormSheet
          title="Some files are not on this PC"
          action="Save it without them"
          onClose={() => setLacking([])}
          onSubmit={() => save(true)}
        >
          {lacking.map((paper) => (
            <p key={paper}>{paper}</p>
          ))}
          <p className="muted">
            The letter lists them. Drop the same files under Enclosures and try again, or send them separately.
          </p>
        </FormSheet>
      )}
    </>
  );
}
