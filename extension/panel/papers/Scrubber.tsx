import type { CaseFile } from '@shared/api/cases';
import { checkPacket, type Finding } from '@shared/rules/check-packet';
import { Rulebook } from '@shared/rules/rulebook';
import { dayOf } from '@shared/text/dates';
import type { Stage, Status } from '@shared/vocabulary/claim-terms';
import { useMemo } from 'react';
import { useRules } from '../desk/use-rules';
import { Notice } from '../parts/Notice';

/** What the desk sends next, once the payer has spoken. */
const ANSWERS: Partial<Record<Status, Stage>> = { query: 'query_reply', denied: 'appeal', partly_paid: 'appeal' };

/** Two rules may ask for one paper. The clerk needs to hear it once, and the first is the gravest. */
const oncePerMessage = (findings: Finding[]) =>
  findings.filter(({ message }, at) => findings.findIndex((other) => other.message === message) === at);

/** What the desk's rules find missing among a case's enclosures: the same check that the guard makes at the door. */
export function Scrubber({ file: { claim, enclosures } }: { file: CaseFile }) {
  const rules = useRules();
  const rulebook = useMemo(() => rules && new Rulebook(rules.version, rules.rules), [rules]);
  if (!rulebook) return <Notice tone="plain">The packet will be checked once this PC has the desk's rules.</Notice>;

  const { payer, tpa, diagnosisGroup, claimType, claimedPaise, dischargedOn, status, reasons } = claim;
  const packet = {
    payer,
    tpa,
    diagnosisGroup,
    claimType,
    claimedPaise,
    reasons,
    enclosures,
  };
  const check = (stage: Stage) => checkPacket(rulebook, { ...packet, stage }, dayOf(new Date())).findings;
  const asFiled = check(claimType === 'cashless' && !dischargedOn ? 'preauth' : 'claim');
  const answer = status && ANSWERS[status];
  // A paper missing from the first claim only warns on a reply or an appeal. A query itself lists what is essential.
  const advice = asFiled
    .filter(({ severity }) => status !== 'query' || severity === 'warn')
    .map((finding): Finding => ({ ...finding, severity: 'warn' }));
  const findings = oncePerMessage(answer ? [...check(answer), ...advice] : asFiled);
  if (findings.length === 0) return <Notice tone="good">The desk's rules ask for nothing more.</Notice>;

  return (['block', 'warn'] as const).map((severity) => {
    const found = findings.filter((finding) => finding.severity === severity);
    return (
      found.length > 0 && (
        <Notice
          key={severity}
          tone={severity === 'block' ? 'bad' : 'warn'}
          title={severity === 'block' ? 'This packet would be stopped' : 'The payer may ask for more'}
        >
          <ul className="bullets">
            {found.map(({ message, why }) => (
              <li key={message} title={why}>
                {message}
                {severity === 'block' && why && `: ${why}`}
              </li>
            ))}
          </ul>
        </Notice>
      )
    );
  });
}
