import type { PayerRecord } from '@shared/api/history';
import type { Kind } from '@shared/ask/particulars';
import { hasWon } from '@shared/claims/outcome';
import { describeRequirements } from '@shared/history/bulletin';
import { describeEvidence, separates, weighEvidence } from '@shared/history/evidence';
import { supersededBy } from '@shared/history/tactics';
import { describeRule } from '@shared/rules/describe-rule';
import { Rulebook } from '@shared/rules/rulebook';
import { dayOf, formatDay } from '@shared/text/dates';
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
  request: Kind & { intent: 'what_wins' | 'what_is_needed' };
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
        return <Answer kind={{ payer: payer ?? undefined, diagnosisGroup: diagnosisGroup ?? undefined, reason }} />;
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
        <ul className="list">
          {records.map((record) => (
            <PatternRecord key={nameOf(record.precedents[0] ?? {})} {...record} />
          ))}
        </ul>
      )
    }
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
        <blockquote>
          {win.argument} <span className="muted">({win.claimNumber})</span>
        </blockquote>
      )}
      <Fold title="The claims behind this" aside={<span className="muted">{outcomes.length}</span>}>
        <PastClaims outcomes={outcomes} bulletins={bulletins} />
      </Fold>
    </li>
  );
}

function WhatIsNeeded({ kind: { payer, diagnosisGroup } }: { kind: Kind }) {
  const packet = { payer: payer ?? null, diagnosisGroup: diagnosisGroup ?? null, tpa: null, claimedPaise: null };
  return (
    <Loaded query={useRead('ruleSet', {}, ['rules'])}>
      {({ version, rules }) => {
        const rulebook = new Rulebook(version, rules);
        const forEither = (['reimbursement', 'cashless'] as const).flatMap((claimType) =>
          rulebook.rulesFor({ ...packet, claimType, stage: 'claim', enclosures: [] }, dayOf(new Date())),
        );
        const ranked = [...new Set(forEither)].sort((a, b) => a.severity.localeCompare(b.severity));
        return (
          <>
            <strong>
              {nameOf(packet) || 'Any claim'}: version {version} of the desk's rules
            </strong>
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
