import type { AuditedLine } from '../../claims/deductions/audit-deductions';
import { findListedItem } from '../../claims/deductions/find-listed-item';
import type { Head } from '../../claims/deductions/heads';
import { PASSAGE } from '../../documents/facts/fact';
import { sharedCount } from '../../text/likeness';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { tellingWordsIn } from '../critic/reading/telling-words';
import { termsOf } from '../letter/audit-of';
import { type CaseFile, DOCTORS_PAPERS } from '../letter/case-file';
import { quoted, said } from '../letter/points';
import { auditedSum, contestedLines, cutsOn, onTheBill, shortPayment } from './audited';
import type { Ground } from './ground';
import { certified } from './opinion';

const PROOFS_OF_USE: DocumentKind[] = ['implant_invoice', 'prescription', ...DOCTORS_PAPERS];
const MEDICAL_HEADS: Head[] = ['implant', 'pharmacy', 'diagnostics', 'consumables', 'icu', 'theatre', 'doctors'];

/** Only its head or the clinical record can show it: an item missing from our lists may be on the payer's. */
function isMedical(file: CaseFile, { item, head }: AuditedLine): boolean {
  const recorded = tellingWordsIn(
    file
      .all(PASSAGE, PROOFS_OF_USE)
      .map(({ quote }) => quote)
      .join(' '),
  );
  return MEDICAL_HEADS.includes(head) || sharedCount(tellingWordsIn(item), recorded) > 0;
}

export const NON_PAYABLE_ITEMS: Ground = {
  arguments: [
    {
      name: 'that the policy covers these items',
      echo: /add-?on|rider|consumables? cover|policy (?:carries|covers|pays)|ambulance/i,
      make(file, audit) {
        const lines = contestedLines(audit, 'covered');
        const addOn = file.undisputed('consumables_clause', ['policy_copy'])[0];
        if (audit ? lines.length === 0 : !addOn) return [];
        const ambulance = lines.some(({ item }) => /ambulance/i.test(item)) ? file.first('ambulance_cover') : undefined;
        const items =
          lines.length > 0
            ? `the cuts on ${cutsOn(lines)} concern items that are payable`
            : 'the consumables disallowed as non-medical are payable';
        return [...quoted(addOn, ambulance), onTheBill(file, `Under this cover in the policy, ${items}`)];
      },
    },
    {
      name: 'that the items are on no list of non-payables',
      echo: /not (?:on|in|among|part of) (?:\w+ ){0,3}list|not listed|integral|essential|wrongly/i,
      make(file, audit) {
        const lines = contestedLines(audit, 'unlisted');
        const [medical, unknown] = [true, false].map((wanted) =>
          lines.filter((line) => isMedical(file, line) === wanted),
        );
        return [
          ...(medical?.length
            ? [
                onTheBill(file, `The deductions on ${cutsOn(medical)} are for medical items used in the treatment`),
                said('These are not among the non-payable items of Lists I to IV, and are payable.'),
              ]
            : []),
          ...(unknown?.length
            ? [said(`The decision names no entry of Lists I to IV under which ${cutsOn(unknown)} may be refused.`)]
            : []),
        ];
      },
    },
    {
      name: "from the treating doctor's certificate",
      echo: /certif/i,
      supporting: true,
      make: (file, audit) => (audit?.advice ? [] : certified(file)),
    },
  ],
  need: "each disallowed item that is not on the policy's lists or that an add-on covers, with its amount",
  openedBy: /add-?on|rider|optional cover|opted/i,
  against: (file, audit) =>
    !audit && findListedItem(file.denial) && !file.holding('implant_invoice', 'prescription', 'doctor_certificate')
      ? 'the items named are on the lists of non-payables, and no enclosure shows an add-on that covers them'
      : null,
  contests: (file, audit) => (audit ? auditedSum(audit) : termsOf(file).coversConsumables ? shortPayment(file) : null),
};
