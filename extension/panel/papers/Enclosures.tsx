import type { CaseFile } from '@shared/api/cases';
import type { Ref } from 'react';
import { Card } from '../parts/Card';
import { FileDrop } from '../parts/FileDrop';
import { ProposeFromCase } from '../rules/ProposeFromCase';
import { EnclosureRow } from './EnclosureRow';
import { ReadingFile } from './ReadingFile';
import { Scrubber } from './Scrubber';
import { StrayPaper } from './StrayPaper';
import type { Attachments } from './use-attachments';

interface Props {
  file: CaseFile;
  attachments: Attachments;
  dropZone: Ref<HTMLDivElement>;
}

export function Enclosures({ file, attachments, dropZone }: Props) {
  const { enclosures } = file;
  const { inHand, readable, strays, drop } = attachments;
  const atRest = enclosures.filter(({ id }) => !inHand.some(({ key }) => key === id));
  return (
    <Card title="Enclosures" aside={<span className="muted">{enclosures.length}</span>}>
      {enclosures.length === 0 && inHand.length === 0 && (
        <p className="muted">None yet. Add the patient's papers: a letter is built from what they say.</p>
      )}
      {atRest.length > 0 && (
        <ul className="list">
          {atRest.map((enclosure) => (
            <EnclosureRow
              key={enclosure.id}
              caseId={file.id}
              enclosure={enclosure}
              claim={file.claim}
              onRead={inHand.length === 0 ? readable.find(({ id }) => id === enclosure.id)?.read : undefined}
            />
          ))}
        </ul>
      )}
      {inHand.map(({ key, name, progress }) => (
        <ReadingFile key={key} name={name} progress={progress} />
      ))}
      {strays.map((stray) => (
        <StrayPaper key={stray.enclosure.id} stray={stray} attachments={attachments} />
      ))}
      <div ref={dropZone}>
        <FileDrop what="reports and bills" multiple onFiles={drop} />
      </div>
      {file.claim.status !== 'approved' && file.claim.status !== 'closed' && <Scrubber file={file} />}
      <ProposeFromCase file={file} />
    </Card>
  );
}
