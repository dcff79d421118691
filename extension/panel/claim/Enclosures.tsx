import type { CaseFile } from '@shared/api/cases';
import { Card } from '../parts/Card';
import { FileDrop } from '../parts/FileDrop';
import { ProposeFromCase } from '../rules/ProposeFromCase';
import { EnclosureRow } from './EnclosureRow';
import { ReadingFile } from './ReadingFile';
import { Scrubber } from './Scrubber';
import type { Attachments } from './use-attachments';

export function Enclosures({ file, attachments }: { file: CaseFile; attachments: Attachments }) {
  const { enclosures, inHand, readable, drop, forget } = attachments;
  return (
    <Card title="Enclosures" aside={<span className="muted">{enclosures.length}</span>}>
      {enclosures.length === 0 && inHand.length === 0 && (
        <p className="muted">None yet. The letter is built from what these papers say.</p>
      )}
      {enclosures.length > 0 && (
        <ul className="list">
          {enclosures.map((enclosure) => (
            <EnclosureRow
              key={enclosure.id}
              caseId={file.id}
              enclosure={enclosure}
              onRead={inHand.length === 0 ? readable.find(({ id }) => id === enclosure.id)?.read : undefined}
              onRemoved={() => forget(enclosure.id)}
            />
          ))}
        </ul>
      )}
      {inHand.map(({ key, name, progress }) => (
        <ReadingFile key={key} name={name} progress={progress} />
      ))}
      <FileDrop what="reports and bills" multiple onFiles={drop} />
      <Scrubber file={file} />
      <ProposeFromCase file={file} />
    </Card>
  );
}
