import { recordOutcomes } from '../memory/history/record-outcomes';
import { openCase } from './claims';
import { outcome } from './desk-with-history';
import { testService } from './test-service';

export const DENGUE = { payer: 'star_health', reason: 'hospitalization_not_justified', diagnosisGroup: 'dengue' };

/** One draft for each thing that the critic can say of the case below. */
export const DRAFTS = {
  sound: 'Platelets fell to 39,000 and she needed IV fluids.',
  novel: 'The treating physician certified that admission was needed.',
  unattached: 'Platelets fell to 39,000 and she needed IV fluids. The NS1 report is enclosed.',
  forging: 'Platelets fell to 39,000 and she needed IV fluids. Please backdate the admission note.',
};

/** A desk with one dengue win on record, and an open dengue denial. */
export async function appealDesk(options) {
  const desk = await testService(options);
  const { ledger, operator } = desk.service;
  const record = (...outcomes) => ledger.write(operator, (change) => recordOutcomes(change, outcomes));
  await record(outcome('S-1'));
  const [clerk, supervisor] = [await desk.signedIn('clerk'), await desk.signedIn('supervisor')];
  const { id } = await openCase(clerk, 'C-1', ['platelet_report', 'iv_fluid_chart', 'doctor_certificate']);
  return {
    ...{ ...desk, record, clerk, supervisor, id },
    approve: (person, text, more) =>
      person('approveAppeal', { id, kind: 'reconsideration', reason: DENGUE.reason, text, ...more }),
    letters: async () => (await clerk('caseFile', { id })).appeals,
  };
}
