import type { CaseFile } from '@shared/api/cases';
import { dotted } from '@shared/text/counted';
import { useRef, useState } from 'react';
import { useLivingCase } from '../desk/living-case';
import { useRead } from '../desk/service';
import { Enclosures } from '../papers/Enclosures';
import { useAttachments } from '../papers/use-attachments';
import { Loaded } from '../parts/Loaded';
import { BesidePapers, type Press } from '../review/backing';
import { PaperPane } from '../review/PaperPane';
import { AppealDesk } from './AppealDesk';

function LetterBesidePapers({ stored }: { stored: CaseFile }) {
  const file = useLivingCase(stored);
  const attachments = useAttachments(file, undefined, []);
  const [pressed, press] = useState<Press>();
  const dropZone = useRef<HTMLDivElement>(null);
  const { patientName, claimNumber } = file.claim;
  return (
    <div className="beside">
      <div className="stack">
        <h2>{dotted(patientName, claimNumber) || 'Letter'}</h2>
        <BesidePapers value={{ pressed, press }}>
          <AppealDesk
            file={file}
            stillReading={attachments.inHand.length > 0}
            onAddPapers={() => dropZone.current?.querySelector('input')?.click()}
          />
        </BesidePapers>
        <Enclosures {...{ file, attachments, dropZone }} />
      </div>
      <PaperPane file={file} press={pressed} />
    </div>
  );
}

/** A case's letter beside its papers, in a full tab whose address ends in `#letter/` and the case's id. */
export function LetterReview() {
  const [, id = ''] = location.hash.split('/');
  return (
    <Loaded query={useRead('caseFile', { id }, ['cases'])}>{(file) => <LetterBesidePapers stored={file} />}</Loaded>
  );
}
