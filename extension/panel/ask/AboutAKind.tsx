import { MAX_RECORDS } from '@shared/api/ask';
import type { PayerRecord } from '@shared/api/history';
import type { AppealsRequest, Kind, NeedsRequest } from '@shared/ask/request';
import { hasWon } from '@shared/claims/outcome';
import { describeRequirements } from '@shared/history/bulletin';
import { describeEvidence, separates, weighEvidence } from '@shared/history/evidence';
import { supersededBy } from '@shared/history/tactics';
import { describeRule } from '@shared/rules/describe-rule';
import { Rulebook } from '@shared/rules/rulebook';
import { counted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { CLAIM_TYPES } from '@shared/vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { DOCUMENT_KINDS } from '@shared/vocabulary/document-kinds';
import { PAYERS } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { useRead } from '../desk/service';
import { PastClaims } from '../memory/PastClaim';
import { Fold } from '../parts/Card';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { usePageClaim } from './use-page-claim';

const nameOf = ({ payer, diagnosisGroup, reason }: { [Part in keyof Kind]: Kind[Part] | null }) =>
  [payer && PAYERS[payer], diagnosisGroup && DIAGNOSIS_GROUPS[diagnosisGroup], reason && REASONS[reason]]
    .flatMap((part) => part?.name ?? [])
    .join(' · ');

interface Props {
  request: (Kind & { intent: 'what_wins' }) | NeedsRequest;
  tabId: number | null;
}

/** A question that names no insurer, illness or reason is about claims like the one on the page. */
export function AboutAKind({ request: { intent, ...named }, tabId }: Props) {
  const Answer = intent === 'what_wins' ? WhatWins : WhatIsNeeded;
  return (
    <Loaded query={usePageClaim(nameOf(named) ? null : tabId)}>
      {(claim) => {
        if (!claim) return <Answer kind={named} />;
        const { payer, diagnosisGroup, reasons } = claim;
        const reason = intent === 'what_wins' ? reasons[0] : undefined;
        return (
          <Answer kind={{ ...named, payer: payer ?? undefined, diagnosisGroup: diagnosisGroup ?? undefined, reason }} />
        );
      }}
    </Loaded>
  );
}

const WhatWins = ({ kind }: { kind: Kind }) => (
  <Loaded query={useRead('whatWins', kind, ['history'])}>
    {(records) =>
      records.length === 0 ? (
        <p>The desk has no decided appeal on record{nameOf(kind) && ` for ${nameOf(kind)}`}.</p>
      ) : (
        <>
          {records.length === MAX_RECORDS && (
            <p>The {MAX_RECORDS} kinds most often appealed. Name a ground or an illness to see others.</p>
          )}
          <ul className="list">
            {records.map((record) => (
              <PatternRecord key={nameOf(record.precedents[0] ?? {})} {...record} />
            ))}
          </ul>
        </>
      )
    }
  </Loaded>
);

export const AppealsDecided = ({ figure, payer, reason, diagnosisGroup, from, to }: AppealsRequest) => (
  <Loaded query={useRead('askAppeals', { payer, reason, diagnosisGroup, from, to }, ['history'])}>
    {({ won, partial, lost, recoveredPaise, unpriced }) => {
      const says = {
        decided: `${counted(won + partial + lost, 'appeal')} decided`,
        won: `${won} won in full`,
        partial: `${partial} partly won`,
        lost: `${lost} lost`,
        recovered: `${formatRupees(recoveredPaise)} recovered`,
      };
      return (
        <>
          <strong>{says[figure]}</strong>
          <p>
            {idsOf(says)
              .flatMap((other) => (other === figure ? [] : says[other]))
              .join(' · ')}
          </p>
          {unpriced > 0 && <p className="muted">No sum is recorded for {counted(unpriced, 'win')}.</p>}
        </>
      );
    }}
  </Loaded>
);

function PatternRecord({ precedents: [precedent], bulletins }: PayerRecord) {
  if (!precedent) return null;
  const { proofCount, partialCount, lossCount, outcomes } = precedent;
  const win = outcomes.find((outcome) => hasWon(outcome) && outcome.argument && !supersededBy(outcome, bulletins));
  return (
    <li className="stack tight">
      <strong>{nameOf(precedent)}</strong>
      <p>
        Won {proofCount}, partly won {partialCount}, lost {lossCount}.
      </p>
      {weighEvidence(outcomes)
        .filter(separates)
        .map((evidence) => (
          <p key={evidence.kind}>
            {DOCUMENT_KINDS[evidence.kind].name}: {describeEvidence(evidence)}.
          </p>
        ))}
      {bulletins.map(({ id, effectiveOn, requires }) => (
        <Notice key={id} tone="warn">
          {`Since ${formatDay(effectiveOn)} a bulletin requires: ${describeRequirements(requires)}.`}
        </Notice>
      ))}
      {win && (
        <blockquote className="clamped">
          <span className="muted">{win.claimNumber}:</span> {win.argument}
        </blockquote>
      )}
      <Fold title="The claims behind this" aside={<span className="muted">{outcomes.length}</span>}>
        <PastClaims outcomes={outcomes} bulletins={bulletins} />
      </Fold>
    </li>
  );
}

function WhatIsNeeded({ kind }: { kind: Omit<NeedsRequest, 'intent'> }) {
  const { payer, diagnosisGroup, reason, tpa = null, stage = 'claim' } = kind;
  const packet = {
    payer: payer ?? null,
    diagnosisGroup: diagnosisGroup ?? null,
    reason,
    tpa,
    stage,
    claimedPaise: null,
  };
  return (
    <Loaded query={useRead('ruleSet', {}, ['rules'])}>
      {({ version, rules }) => {
        const rulebook = new Rulebook(version, rules);
        const forEither = (kind.claimType ? [kind.claimType] : idsOf(CLAIM_TYPES)).flatMap((claimType) =>
          rulebook.rulesFor({ ...packet, claimType, enclosures: [] }, dayOf(new Date())),
        );
        const ranked = [...new Set(forEither)].sort((a, b) => a.severity.localeCompare(b.severity));
        return (
          <>
            <strong>
              {nameOf(packet) || 'Any claim'}: version {version} of the desk's rules
            </strong>
            {(payer ?? diagnosisGroup) && !ranked.some((rule) => rule.scope.payer ?? rule.scope.diagnosisGroup) && (
              <p>The desk has no rule for this in particular.{ranked.length > 0 && ' These hold for any claim:'}</p>
            )}
            <ul className="bullets">
              {ranked.map((rule) => (
                <li key={rule.id}>{describeRule(rule)}</li>
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}
