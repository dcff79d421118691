import type { Dossier } from '@shared/api/triage';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { LINES } from '@shared/triage/marks/filed-claim';
import { DECISIONS } from '@shared/vocabulary/claim-terms';
import { ArrowLeft } from 'lucide-react';
import { useRead } from '../desk/service';
import { useHealth } from '../desk/use-health';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { Card, Fold } from '../parts/Card';
import { Loaded } from '../parts/Loaded';
import { Synthetic } from '../parts/Pill';
import { SheetButton } from '../parts/Sheet';
import { CorrectClaim } from './CorrectClaim';
import { LinkGraph } from './LinkGraph';
import { BandPill, VERDICTS } from './Pills';
import { VerdictForm } from './VerdictForm';

interface Props {
  claimNumber: string;
  /** The claim whose link led here. */
  from?: string;
  onOpen(claimNumber: string): void;
  onBack(): void;
}

const NEXT_STEPS = {
  refer: { tone: 'bad', says: 'Investigate before it is paid. The decision is yours.' },
  review: { tone: 'warn', says: 'Check it before it is paid. This is not an accusation.' },
  fast_track: { tone: 'good', says: 'Nothing stands in the way of paying it.' },
} as const;

function Summary({ dossier }: { dossier: Dossier }) {
  const { claimNumber, line, incidentType, claimedPaise, intimatedOn, narrative } = dossier;
  const facts = [
    line && LINES[line].name,
    incidentType,
    claimedPaise && formatRupees(claimedPaise),
    formatDay(intimatedOn),
  ];
  const scores = { 'With memory': dossier.withMemory, Alone: dossier.withoutMemory };
  return (
    <Card title={claimNumber} aside={<Synthetic when={dossier.synthetic} />}>
      <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      <dl className="side-by-side">
        {Object.entries(scores).map(([name, { score, band }]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd className="row">
              <span className="figure">{score}</span>
              <BandPill band={band} />
            </dd>
          </div>
        ))}
      </dl>
      <p className="muted">Out of 100. “Alone” judges this claim by itself; “with memory” adds its links to others.</p>
      {narrative && <blockquote>{narrative}</blockquote>}
    </Card>
  );
}

function Reasons({ reasons, onOpen }: Pick<Dossier, 'reasons'> & Pick<Props, 'onOpen'>) {
  const { data: health } = useHealth();
  return (
    <Card title="Why">
      {reasons.length === 0 && <p>Nothing stands out, and no other claim is linked to it.</p>}
      <ul className="list">
        {reasons.map(({ points, says, kind, claimNumbers }) => (
          <li key={says} className="row top">
            <strong className="points">{points > 0 ? `+${points}` : `${points}`.replace('-', '−')}</strong>
            <div className="grow">
              <p className={points === 0 ? 'muted' : undefined}>
                {kind === 'strong' && <strong>Strong. </strong>}
                {says}
              </p>
              <div className="row wrap named-claims">
                {claimNumbers.map((claimNumber) => (
                  <Button key={claimNumber} look="quiet" onClick={() => onOpen(claimNumber)}>
                    {claimNumber}
                  </Button>
                ))}
              </div>
            </div>
          </li>
        ))}
      </ul>
      {health?.memory === 'ledger' && (
        <p className="muted">Search by meaning is off, so a story is matched only word for word.</p>
      )}
    </Card>
  );
}

/** The plain briefing shows at once, and a language model's wording replaces it if there is one. */
function Briefing({ claimNumber, briefing }: Dossier) {
  const { data, isFetching } = useRead('wordBriefing', { claimNumber }, ['triage']);
  const worded = data?.byModel && !isFetching;
  return (
    <>
      <p className="lines">{worded ? data.briefing : briefing}</p>
      {worded && <p className="muted">Worded by a language model, which has no say in the scores.</p>}
    </>
  );
}

function NextStep({ dossier }: { dossier: Dossier }) {
  const { verdict, withMemory } = dossier;
  const step = verdict
    ? {
        tone: VERDICTS[verdict.decision].tone,
        says: `${DECISIONS[verdict.decision].name}, ${formatDay(verdict.closedOn)}.`,
      }
    : NEXT_STEPS[withMemory.band];
  return (
    <ActionBar {...step}>
      <SheetButton look={verdict ? 'usual' : 'primary'} label={verdict ? 'Correct the verdict' : 'Record the verdict'}>
        {(close) => <VerdictForm dossier={dossier} onClose={close} />}
      </SheetButton>
    </ActionBar>
  );
}

export const ClaimDossier = ({ claimNumber, from, onOpen, onBack }: Props) => (
  <>
    <Button look="quiet" icon={ArrowLeft} onClick={onBack} autoFocus>
      Back to {from ?? 'the queue'}
    </Button>
    <Loaded query={useRead('triageClaim', { claimNumber }, ['triage'])}>
      {(dossier) => (
        <>
          <Summary dossier={dossier} />
          {dossier.verdict?.note && (
            <Card title={`Found by ${dossier.verdict.by}`}>
              <p className="lines">{dossier.verdict.note}</p>
            </Card>
          )}
          {dossier.links.length > 0 && (
            <Card title="Links">
              <LinkGraph links={dossier.links} />
            </Card>
          )}
          <Reasons reasons={dossier.reasons} onOpen={onOpen} />
          <Fold card title="Briefing">
            <Briefing {...dossier} />
          </Fold>
          <CorrectClaim dossier={dossier} onRemoved={onBack} />
          <NextStep dossier={dossier} />
        </>
      )}
    </Loaded>
  </>
);
