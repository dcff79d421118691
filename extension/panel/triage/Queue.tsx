import type { QueuedClaim } from '@shared/api/triage';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { Inbox } from 'lucide-react';
import { useRead } from '../desk/service';
import { Card, Fold } from '../parts/Card';
import { Empty } from '../parts/Empty';
import { Loaded } from '../parts/Loaded';
import { Synthetic } from '../parts/Pill';
import { RowOpener } from '../parts/RowOpener';
import { BandPill, VerdictPill } from './Pills';

interface Opens {
  onOpen(claimNumber: string): void;
}

function Row({ claim, onOpen }: Opens & { claim: QueuedClaim }) {
  const { claimNumber, intimatedOn, claimedPaise, withMemory, withoutMemory, headline, verdict } = claim;
  const facts = [
    !verdict && withMemory && `${withMemory.score} with memory, ${withoutMemory?.score} alone`,
    claimedPaise !== null && formatRupees(claimedPaise),
    formatDay(verdict?.closedOn ?? intimatedOn),
  ];
  return (
    <li>
      <RowOpener id={claimNumber} onOpen={() => onOpen(claimNumber)}>
        <span className="row">
          <strong className="grow">{claimNumber}</strong>
          {verdict ? <VerdictPill {...verdict} /> : withMemory && <BandPill {...withMemory} />}
        </span>
        {!verdict && withMemory?.band !== 'fast_track' && <span>{headline}</span>}
        <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
      </RowOpener>
    </li>
  );
}

const Rows = ({ claims, onOpen }: Opens & { claims: QueuedClaim[] }) => (
  <ul className="list">
    {claims.map((claim) => (
      <Row key={claim.claimNumber} claim={claim} onOpen={onOpen} />
    ))}
  </ul>
);

const Closed = ({ onOpen }: Opens) => (
  <Loaded query={useRead('triageQueue', { show: 'closed' }, ['triage'])}>
    {({ claims }) =>
      claims.length > 0 ? (
        <Rows claims={claims} onOpen={onOpen} />
      ) : (
        <p className="muted">No verdict has been recorded yet.</p>
      )
    }
  </Loaded>
);

export const Queue = ({ onOpen }: Opens) => (
  <>
    <Loaded query={useRead('triageQueue', { show: 'open' }, ['triage'])}>
      {({ claims, open, flagged, synthetic }) =>
        open === 0 ? (
          <Empty icon={Inbox} title="No open claims">
            Score a claim above. Import closed claims first, so that there is a history to link it to.
          </Empty>
        ) : (
          <Card title="Queue" aside={<Synthetic when={synthetic} />}>
            <p className="muted">
              {open} open, {flagged} to look at.
              {open > claims.length && ` The ${claims.length} highest scores are shown.`}
            </p>
            <Rows claims={claims} onOpen={onOpen} />
          </Card>
        )
      }
    </Loaded>
    <Fold card title="Latest verdicts">
      <Closed onOpen={onOpen} />
    </Fold>
  </>
);
