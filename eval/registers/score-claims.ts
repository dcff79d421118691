import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { claimKey } from '@shared/claims/claim-key';
import { isAwaitingAnswer } from '@shared/claims/life/course';
import { InputError } from '@shared/input-error';
import { rupeesOf } from '@shared/text/rupees';
import { importInto } from '../../backend/cli/commands/import';
import { loadCases } from '../../backend/desk/cases/find-case';
import { exportHistory } from '../../backend/memory/history/export-history';
import type { DataFolder } from '../../backend/platform/folder/data-folder';
import { withDataFolder } from '../../backend/server/service/open-data-folder';

type Line = Record<string, unknown>;

export interface ScoredClaims {
  file: string;
  verdict: 'right' | 'refused' | 'misread';
  details: string[];
}

/** Each claim that the desk now holds, in the form of the labels. Its appeal is the latest one in the history. */
async function claimsIn({ ledger, operator }: DataFolder): Promise<Map<string, Line>> {
  const ids = (await ledger.db.selectFrom('cases').select('id').execute()).map(({ id }) => id);
  const claims = new Map<string, Line>();
  for (const { claim, life } of await loadCases(ledger.db, operator.desk, ids)) {
    claims.set(claimKey(claim.claimNumber ?? `no number: ${claim.patientName}`), {
      ...{
        payer: claim.payer,
        status: claim.status,
        appeal: isAwaitingAnswer(life) ? 'waiting' : null,
        recoveredAmount: 0,
      },
      ...{ claimedAmount: rupeesOf(claim.claimedPaise), approvedAmount: rupeesOf(claim.approvedPaise) },
      ...{ taxWithheld: rupeesOf(claim.taxWithheldPaise ?? 0), receivedAmount: rupeesOf(claim.receivedPaise ?? 0) },
    });
  }
  for (const line of await exportHistory(ledger)) {
    if (line.type !== 'outcome') continue;
    const { claimNumber, payer, claimedAmount, result, recoveredAmount } = line;
    const known = claims.get(claimKey(claimNumber)) ?? { payer, claimedAmount };
    claims.set(claimKey(claimNumber), {
      ...known,
      appeal: known.appeal === 'waiting' ? 'waiting' : result,
      recoveredAmount,
    });
  }
  return claims;
}

function differences(labels: Line[], claims: Map<string, Line>): string[] {
  const wrong = labels.flatMap(({ claimNumber, ...label }) => {
    const claim = claims.get(claimKey(`${claimNumber}`));
    claims.delete(claimKey(`${claimNumber}`));
    if (!claim) return `${claimNumber}: missing`;
    return Object.entries(label).flatMap(([name, value]) =>
      claim[name] === value ? [] : `${claimNumber}: ${name} is ${claim[name]}, labelled ${value}`,
    );
  });
  return [...wrong, ...[...claims.keys()].map((key) => `${key}: not labelled`)];
}

/** Imports a register of all claims into an empty desk, with no word or column taught, and holds that against its label. */
export async function scoreClaims(folder: string, file: string): Promise<ScoredClaims> {
  const data = mkdtempSync(join(tmpdir(), 'claimshield-register-'));
  const labels = readFileSync(join(folder, `${parse(file).name}.expected.jsonl`), 'utf8')
    .trim()
    .split('\n');
  try {
    const claims = await withDataFolder({ data }, async (desk) => {
      await importInto(desk, [join(folder, file)], {}, () => {});
      return claimsIn(desk);
    });
    const details = differences(
      labels.map((line) => JSON.parse(line)),
      claims,
    );
    return { file, verdict: details.length > 0 ? 'misread' : 'right', details };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, verdict: 'refused', details: error.message.split('\n') };
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}

export const registersIn = (folder: string): string[] =>
  readdirSync(folder).filter((file) => !/\.(?:jsonl?|md)$/.test(file));
