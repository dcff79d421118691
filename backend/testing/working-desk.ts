import { openCase } from './claims';
import { testService } from './test-service';

export const ARGUMENT = 'Platelets fell to 38,000 with NS1 positive, so continuous IV fluids were needed in hospital.';

/** A desk on 1 Dec 2026 with two clerks and a supervisor, and ways to move its cases along. */
export async function workingDesk({ ticking = false } = {}) {
  let moment = Date.parse('2026-12-01T06:00:00Z');
  const { signedIn, service } = await testService(ticking ? { now: () => new Date(moment++) } : {});
  const [clerk, colleague, supervisor] = [
    await signedIn('clerk'),
    await signedIn('clerk'),
    await signedIn('supervisor'),
  ];

  async function appeal({ id, claim }, { kind = 'reconsideration', sentOn = undefined, text = ARGUMENT } = {}) {
    const reason = claim.reasons[0] ?? 'missing_documents';
    const letter = await supervisor('approveAppeal', { id, kind, reason, text, overrideReason: 'For the test.' });
    await clerk('markSent', { id: letter.id, sentOn });
  }

  return {
    ...{ service, signedIn, clerk, colleague, supervisor, appeal },
    itemOf: async ({ id }) => (await clerk('worklist', { show: 'all', caseId: id })).items[0],
    async appealed(claimNumber, details = {}, letter = {}) {
      const file = await openCase(clerk, claimNumber, ['ns1_report', 'platelet_report'], details);
      await appeal(file, letter);
      return file;
    },
  };
}
