import { findListedItem } from '../../../claims/deductions/find-listed-item';
import { termsOf } from '../audit-of';
import type { Ground } from '../ground';
import { enclosed, listOf, nameOf, quoted, said } from '../points';
import { auditedSum, contestedLines, cutsOn, onTheBill, shortPayment } from './audited';
import { certified } from './opinion';

const PROOFS_OF_USE = ['operative_notes', 'implant_invoice', 'prescription'] as const;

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
        const proofs = PROOFS_OF_USE.flatMap((kind) => file.holding(kind) ?? []);
        if (lines.length === 0) return [];
        return [
          onTheBill(file, `The deductions on ${cutsOn(lines)} are for medical items used in the treatment`),
          ...(proofs.length > 0
            ? [enclosed(`In support, this letter encloses the ${listOf(proofs.map(nameOf))}.`, ...proofs)]
            : []),
          said('These items appear in none of Lists I to IV of non-payable items, and are payable.'),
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
  against: (file, audit) =>
    !audit && findListedItem(file.denial)
      ? 'the items named are on the lists of non-payables, and no enclosure shows an add-on that covers them'
      : null,
  contests: (file, audit) => (audit ? auditedSum(audit) : termsOf(file).coversConsumables ? shortPayment(file) : null),
};
