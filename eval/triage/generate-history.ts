import { type HistoryLine, historyLine } from '@shared/history/history-line';
import { addDays } from '@shared/text/dates';
import type { DocumentKind } from '@shared/vocabulary/document-kinds';
import { dice as diceOf } from './dice';

const FIRST_DAY = '2026-01-01';
const DAYS = 273;
const BULLETIN_DAY = 140;
const WINS = { complete: 0.88, incomplete: 0.08, paperless: 0.5 };
const HOLDS = { basic: 0.98, needed: 0.6, other: 0.5 };
/** Papers that come and go, and decide nothing. */
const DECOYS: DocumentKind[] = ['pharmacy_bill', 'payment_receipt', 'id_proof', 'prescription'];

/** What each payer silently insists on. For two of them no paper decides, and one changes its mind by a bulletin. */
const HABITS: [payer: string, reason: string, diagnosisGroup: string, needs: DocumentKind | null, from?: number][] = [
  ['star_health', 'hospitalization_not_justified', 'dengue', 'platelet_report'],
  ['care_health', 'hospitalization_not_justified', 'gastroenteritis', 'iv_fluid_chart'],
  ['hdfc_ergo', 'pre_existing_disease', 'coronary', 'first_consultation'],
  ['niva_bupa', 'delayed_intimation', 'fracture', 'emergency_certificate'],
  ['icici_lombard', 'missing_documents', 'cataract', 'implant_invoice'],
  ['star_health', 'hospitalization_not_justified', 'knee_osteoarthritis', 'xray_report', BULLETIN_DAY],
  ['new_india', 'tariff', 'hernia', null],
  ['tata_aig', 'room_rent_cap', 'pneumonia', null],
];

/** Nine months of a synthetic desk's appeals. */
export function generateHistory(seed: number, count = 500): HistoryLine[] {
  const { between, chance, pick } = diceOf(seed);
  const outcomes = Array.from({ length: count }, (_, at) => {
    const [payer, reason, diagnosisGroup, needs, from = 0] = pick(HABITS);
    const day = between(0, DAYS - 1);
    const isComplete = needs !== null && chance(HOLDS.needed);
    const rate = needs === null ? WINS.paperless : isComplete || day < from ? WINS.complete : WINS.incomplete;
    const documents = [
      ...['discharge_summary', 'final_bill'].filter(() => chance(HOLDS.basic)),
      ...DECOYS.filter(() => chance(HOLDS.other)),
      ...(isComplete ? [needs] : []),
    ];
    const hasBasics = documents.includes('discharge_summary') && documents.includes('final_bill');
    return {
      ...{ type: 'outcome', claimNumber: `SYN-${seed}-${at + 1}`, payer, reason, diagnosisGroup, documents },
      decidedOn: addDays(FIRST_DAY, day),
      claimedAmount: between(30, 250) * 1_000,
      result: chance(hasBasics ? rate : WINS.incomplete) ? 'overturned' : 'rejected',
    };
  });
  const bulletins = HABITS.flatMap(([payer, reason, diagnosisGroup, needs, from]) =>
    from === undefined
      ? []
      : {
          ...{ type: 'bulletin', payer, reason, diagnosisGroup, effectiveOn: addDays(FIRST_DAY, from) },
          ...{
            text: 'Synthetic bulletin: one more paper is now required.',
            requires: { documents: [needs], measures: [] },
          },
        },
  );
  return [...outcomes, ...bulletins].map((line) => historyLine.parse(line));
}
