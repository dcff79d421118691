import type { PayerRecord } from '@shared/api/history';
import type { Citation } from '@shared/appeals/critic/review';
import type { Draft, DraftSentence } from '@shared/appeals/letter/draft';
import { traceSentences } from '@shared/appeals/trace-sentences';
import type { Enclosure } from '@shared/documents/enclosure';
import { PastClaim } from '../memory/PastClaim';
import { titleOf } from '../papers/EnclosureRow';
import { Fold } from '../parts/Card';

interface Props {
  text: string;
  composed: Draft;
  enclosures: Enclosure[];
  record: PayerRecord;
  cited: Citation[];
}

export const EvidenceView = (props: Props) => (
  <Fold title="Evidence, sentence by sentence">
    <Sentences {...props} />
  </Fold>
);

const Sentences = ({ text, composed, enclosures, record, cited }: Props) => (
  <ol className="list sentences">
    {traceSentences(text, composed, enclosures, cited).map((sentence, place) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a letter may say the same thing twice.
      <li key={place}>
        <Fold title={sentence.text}>
          <Behind sentence={sentence} enclosures={enclosures} record={record} />
        </Fold>
      </li>
    ))}
  </ol>
);

function Behind({ sentence, enclosures, record }: { sentence: DraftSentence } & Pick<Props, 'enclosures' | 'record'>) {
  const wins = record.precedents
    .flatMap(({ outcomes }) => outcomes)
    .filter(({ claimNumber }) => sentence.claimNumbers.includes(claimNumber));
  return (
    <>
      {sentence.evidence.length === 0 && <p className="muted">It rests on no enclosure.</p>}
      {sentence.evidence.map(({ enclosureId, page, quote }) => {
        const enclosure = enclosures.find(({ id }) => id === enclosureId);
        return (
          <div key={`${enclosureId} ${quote}`} className="stack tight">
            <h3>
              {enclosure && titleOf(enclosure)}
              {quote && `, page ${page}`}
            </h3>
            {quote && <blockquote>{quote}</blockquote>}
          </div>
        );
      })}
      {wins.length > 0 && (
        <>
          <h3>This point has won before. Proof count: {sentence.proofCount}</h3>
          <ul className="list">
            {wins.map((outcome) => (
              <PastClaim key={outcome.claimNumber} outcome={outcome} bulletins={record.bulletins} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
