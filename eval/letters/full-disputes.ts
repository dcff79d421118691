import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DraftRequest } from '@shared/appeals/letter/draft';
import { nextRung } from '@shared/appeals/letter/rung';
import { lifeOfDispute, readDispute } from '../../backend/cli/reading/read-dispute';
import { withDataFolder } from '../../backend/server/service/open-data-folder';

export const CASES = 'eval/cases/letters';

/** Each full-length dispute, as `full-N/NAME`, with what `claimshield draft` would ask for on a desk with no history. */
export async function readFullDisputes(): Promise<Map<string, DraftRequest>> {
  const names = readdirSync(CASES)
    .filter((set) => set.startsWith('full-'))
    .flatMap((set) => readdirSync(join(CASES, set)).flatMap((name) => (name.includes('.') ? [] : `${set}/${name}`)));
  const requests = new Map<string, DraftRequest>();
  const data = mkdtempSync(join(tmpdir(), 'claimshield-disputes-'));
  await withDataFolder({ data }, async (folder) => {
    for (const name of names) {
      const files = readdirSync(join(CASES, name)).flatMap((file) =>
        file.endsWith('.md') ? [] : join(CASES, name, file),
      );
      const decision = files.find((file) => file.includes('/decision.')) ?? name;
      const dispute = await readDispute(
        decision,
        files.filter((file) => file !== decision),
      );
      const { enclosures } = dispute;
      const { life, claim, bill } = await lifeOfDispute(folder, dispute);
      const reason = claim.reasons[0] ?? (claim.status === 'query' ? 'missing_documents' : 'other');
      const kind = nextRung(life, enclosures);
      requests.set(name, { kind, claim, reason, enclosures, life, bill, precedents: [], bulletins: [] });
    }
  });
  rmSync(data, { recursive: true });
  return requests;
}
