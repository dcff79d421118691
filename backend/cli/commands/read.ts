import { type Claim, STATUSES } from '@shared/claims/claim';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { DIAGNOSIS_GROUPS } from '@shared/vocabulary/diagnoses';
import { PAYERS } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { TPAS } from '@shared/vocabulary/tpas';
import { publicReading } from '../../reading/public-reading';
import { readClaims } from '../../reading/read-claims';
import { withGrounds } from '../../reading/with-grounds';
import { eachFile } from '../each-file';
import { type Options, print } from '../options';

function describe(claim: Claim): string {
  const lines = {
    Insurer: claim.payer && PAYERS[claim.payer].name,
    TPA: claim.tpa && TPAS[claim.tpa].name,
    Status: claim.status && STATUSES[claim.status].name,
    Reason: claim.reasons.map((reason) => REASONS[reason].name).join(', '),
    Clause: claim.clause,
    Diagnosis: claim.diagnosisGroup && DIAGNOSIS_GROUPS[claim.diagnosisGroup].name,
    Claimed: claim.claimedPaise !== null && formatRupees(claim.claimedPaise),
    Approved: claim.approvedPaise !== null && formatRupees(claim.approvedPaise),
    Admitted: claim.admittedOn && formatDay(claim.admittedOn),
    Discharged: claim.dischargedOn && formatDay(claim.dischargedOn),
    'Reply by': claim.replyBy && formatDay(claim.replyBy),
  };
  const known = Object.entries(lines).flatMap(([label, value]) => (value ? `    ${label.padEnd(11)}${value}` : []));
  return [`  Claim ${claim.claimNumber ?? 'without a number'}`, ...known].join('\n');
}

export const read = (files: string[], options: Options): Promise<void> =>
  eachFile(files, async (file) => {
    const reading = await withGrounds(await readClaims(file));
    const said = [
      ...reading.claims.map(({ claim }) => describe(claim)),
      ...(reading.unread ? [`  ${reading.unread}`] : []),
    ];
    print(options, { file, ...publicReading(reading) }, () =>
      [file, ...(said[0] ? said : ['  No claim found.'])].join('\n'),
    );
  });
