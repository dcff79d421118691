import './review.css';
import type { Bulletin } from '@shared/history/bulletin';
import { Columns2 } from 'lucide-react';
import { Fragment, use, useMemo } from 'react';
import { Link } from 'react-aria-components';
import { openFullTab } from '../desk/navigation';
import { PastClaim } from '../memory/PastClaim';
import { titleOf } from '../papers/EnclosureRow';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { Pill } from '../parts/Pill';
import { type Backing, BesidePapers, backingsOf, STANDINGS, type Traceable } from './backing';

export const ReviewInFullTab = ({ caseId }: { caseId: string }) =>
  caseId && (
    <Button icon={Columns2} onClick={() => openFullTab(`letter/${caseId}`)}>
      Review in a full tab
    </Button>
  );

export const Standing = ({ standing }: Pick<Backing, 'standing'>) => (
  <div>
    <Pill tone={STANDINGS[standing].tone}>{STANDINGS[standing].name}</Pill>
  </div>
);

const Wins = ({ wins, bulletins }: Pick<Backing, 'wins'> & { bulletins: Bulletin[] }) =>
  wins.length > 0 && (
    <>
      <h3>This point has won before. Proof count: {wins.filter(({ result }) => result === 'overturned').length}</h3>
      <ul className="list">
        {wins.map((outcome) => (
          <PastClaim key={outcome.claimNumber} outcome={outcome} bulletins={bulletins} />
        ))}
      </ul>
    </>
  );

const SentenceList = (letter: Traceable) => (
  <ol className="list sentences">
    {backingsOf(letter).map(({ start, text, standing, sources, wins }) => (
      <li key={start}>
        <Fold title={text}>
          <Standing standing={standing} />
          {sources.map(({ enclosureId, page, quote }) => (
            <div key={`${enclosureId} ${page} ${quote}`} className="stack tight">
              <h3>
                {letter.papers.filter(({ id }) => id === enclosureId).map(titleOf)}
                {quote && `, page ${page}`}
              </h3>
              {quote && <blockquote>{quote}</blockquote>}
            </div>
          ))}
          <Wins wins={wins} bulletins={letter.wins?.record.bulletins ?? []} />
        </Fold>
      </li>
    ))}
  </ol>
);

export const EvidenceView = (letter: Traceable) => (
  <Fold title="Evidence, sentence by sentence">
    <SentenceList {...letter} />
  </Fold>
);

/** The text of a letter in a full tab, where each sentence shows its page. */
export function PressableLetter({ text, papers, claim }: Traceable) {
  const beside = use(BesidePapers);
  const sentences = useMemo(() => backingsOf({ text, papers, claim }), [text, papers, claim]);
  const pressedAt = beside?.pressed?.text === text ? beside.pressed.start : null;
  return (
    <p className="letter">
      {sentences.map((sentence, at) => (
        <Fragment key={sentence.start}>
          {text.slice(sentences[at - 1]?.end ?? 0, sentence.start)}
          <Link
            className={`sentence ${STANDINGS[sentence.standing].tone}`}
            aria-current={sentence.start === pressedAt}
            onPress={() => beside?.press({ text, paperIds: papers.map(({ id }) => id), start: sentence.start })}
          >
            {sentence.text}
          </Link>
        </Fragment>
      ))}
      {text.slice(sentences.at(-1)?.end ?? 0)}
    </p>
  );
}
