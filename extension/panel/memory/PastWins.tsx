import { Lessons } from './Lessons';
import './memory.css';
import type { PayerRecord } from '@shared/api/history';
import { hasWon, type Outcome, type Pattern } from '@shared/claims/outcome';
import type { Bulletin } from '@shared/history/bulletin';
import { describeEvidence, separates, weighEvidence } from '@shared/history/evidence';
import type { Precedent } from '@shared/history/precedent';
import { losingRun, supersededBy } from '@shared/history/tactics';
import { formatDay } from '@shared/text/dates';
import { DOCUMENT_KINDS, type DocumentKind } from '@shared/vocabulary/document-kinds';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { useRead } from '../desk/service';
import { useSession } from '../desk/session';
import { Card, Fold } from '../parts/Card';
import { Notice } from '../parts/Notice';
import { Pill, Synthetic } from '../parts/Pill';
import { BulletinNotice } from './BulletinNotice';
import { MemoryNotice } from './MemoryNotice';
import { PastClaims, SupersededBy } from './PastClaim';
import { Playbook } from './Playbook';

interface Props {
  pattern: Pattern;
  record: PayerRecord;
  denialText: string;
  /** The kinds of document that this case holds. */
  held: DocumentKind[];
}

export function PastWins({ pattern, record: { precedents, bulletins }, denialText, held }: Props) {
  const exact = precedents.find(({ diagnosisGroup }) => diagnosisGroup === pattern.diagnosisGroup);
  const related = precedents.filter((precedent) => precedent !== exact).flatMap(({ outcomes }) => outcomes);
  const similar = useRead('similarWins', { ...pattern, denialText }, ['history']).data;
  const { payer, reason, diagnosisGroup } = pattern;
  const { lessons = [] } =
    useRead('lessons', { payer, reasons: [reason], diagnosisGroup, denialText }, ['history']).data ?? {};
  return (
    <Card title="What won before" aside={<Synthetic when={useSession().synthetic} />}>
      {exact ? (
        <ExactRecord precedent={exact} bulletins={bulletins} held={held} />
      ) : lessons.some(({ state }) => state !== 'retired') ? (
        <p>This insurer has decided appeals on this point for other diagnoses. The draft uses their lessons.</p>
      ) : (
        <p>
          {pattern.reason === 'other'
            ? 'Once the ground is known, the appeals that won against it show here.'
            : 'No appeal on record has this insurer, reason and diagnosis. This one will be the first.'}
        </p>
      )}
      {bulletins.map((bulletin) => (
        <BulletinNotice key={bulletin.id} bulletin={bulletin} />
      ))}
      {lessons.length > 0 && (
        <Fold title="Lessons on this point" aside={<span className="muted">{lessons.length}</span>}>
          <Lessons lessons={lessons} />
        </Fold>
      )}
      <ClaimsFold title="The claims behind these counts" outcomes={exact?.outcomes ?? []} bulletins={bulletins} />
      <ClaimsFold title={`${nameOfPayer(pattern.payer)}, other diagnoses`} outcomes={related} />
      <ClaimsFold
        title={similar?.memory === 'hindsight' ? 'Similar in meaning, not exact' : 'Similar in words, not exact'}
        outcomes={similar?.wins.map(({ outcome }) => outcome) ?? []}
      />
      <Playbook payer={pattern.payer} />
      <MemoryNotice />
    </Card>
  );
}

const ClaimsFold = ({ title, outcomes, bulletins }: { title: string; outcomes: Outcome[]; bulletins?: Bulletin[] }) =>
  outcomes.length > 0 && (
    <Fold title={title} aside={<span className="muted">{outcomes.length}</span>}>
      <PastClaims outcomes={outcomes} bulletins={bulletins} />
    </Fold>
  );

function ExactRecord({
  precedent,
  bulletins,
  held,
}: {
  precedent: Precedent;
  bulletins: Bulletin[];
  held: DocumentKind[];
}) {
  const { proofCount, partialCount, lossCount, outcomes } = precedent;
  const counts = [
    { name: 'Won', count: proofCount, tone: 'good' },
    { name: 'Partly won', count: partialCount, tone: 'warn' },
    { name: 'Lost', count: lossCount, tone: 'bad' },
  ];
  const latestWin = outcomes.find(
    (outcome) => hasWon(outcome) && outcome.argument && !outcome.isRetired && !supersededBy(outcome, bulletins),
  );
  const superseded = outcomes.find((outcome) => outcome.argument && supersededBy(outcome, bulletins));
  const losses = losingRun(outcomes, bulletins);
  return (
    <>
      <dl className="tally" aria-label="Proof count">
        {counts.map(({ name, count, tone }) => (
          <div key={name} className={count > 0 ? tone : 'plain'}>
            <dt>{name}</dt>
            <dd className="figure">{count}</dd>
          </div>
        ))}
      </dl>
      {losses > 0 && (
        <Notice tone="warn" title="This tactic has started to lose">
          {`The last ${losses} appeals were lost, and no bulletin explains it. Read them before you rely on the wins.`}
        </Notice>
      )}
      {latestWin && (
        <div className="stack tight">
          <h3>
            The latest win, {formatDay(latestWin.decidedOn)}
            {latestWin.fromOtherDesk && ', at another desk'}
          </h3>
          <blockquote className="clamped">{latestWin.argument}</blockquote>
        </div>
      )}
      {!latestWin && outcomes.some((outcome) => hasWon(outcome) && outcome.fromOtherDesk && !outcome.argument) && (
        <p className="muted">Another desk has won this. You can read its argument once its supervisor releases it.</p>
      )}
      {superseded && (
        <div className="stack tight">
          <h3>Superseded: won once, and no longer enough</h3>
          <blockquote className="clamped">
            <s>{superseded.argument}</s>
          </blockquote>
          <SupersededBy bulletin={supersededBy(superseded, bulletins)} />
        </div>
      )}
      {weighEvidence(outcomes)
        .filter(separates)
        .map((evidence) => (
          <div key={evidence.kind} className="row">
            <p className="grow">
              <strong>{DOCUMENT_KINDS[evidence.kind].name}</strong>{' '}
              <span className="muted">{describeEvidence(evidence)}</span>
            </p>
            {held.includes(evidence.kind) ? <Pill tone="good">Enclosed</Pill> : <Pill tone="bad">Missing</Pill>}
          </div>
        ))}
    </>
  );
}
