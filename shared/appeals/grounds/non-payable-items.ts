import type { AuditedLine } from '../../claims/deductions/audit-deductions';
import { findListedItem } from '../../claims/deductions/find-listed-item';
import type { Head } from '../../claims/deductions/heads';
import { PASSAGE } from '../../documents/facts/fact';
import { sharedCount } from '../../text/likeness';
import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { auditedSum, contestedLines, cutsOn, onTheBill, shortPayment } from '../arguing/audited';
import { ADD_ON, byCertificate, MISCALCULATED, PRE_APPROVED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';
import { certified } from '../arguing/opinion';
import { tellingWordsIn } from '../arguing/telling-words';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import { quoted, said } from '../letter/points';
import { termsOf } from '../letter/terms-of';

const PROOFS_OF_USE: DocumentKind[] = ['implant_invoice', 'prescription', ...DOCTORS_PAPERS];
const MEDICAL_HEADS: Head[] = ['implant', 'pharmacy', 'diagnostics', 'consumables', 'icu', 'theatre', 'doctors'];

/** Only its head or the clinical record can show it: an item missing from our lists may be on the payer's. */
function isMedical(file: AppealFile, { item, head }: AuditedLine): boolean {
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
    byCertificate((file, audit) => (audit?.advice ? [] : certified(file))),
    {
      name: 'that the policy has cover for consumables',
      hints: phrases('bought|paid|extra|premium|cover*|benefit|schedule|opted|very|exactly|purpose|precisely'),
      says: phrases(
        ADD_ON,
        'consumables? (?:cover|benefit|protect*)|(?:claim|care) (?:protector|shield)|safeguard|protect benefit|(?:bought|purchased|opted|took|taken) ~ cover*',
      ),
      isEvidence: true,
    },
    {
      name: 'that the items are not on the list',
      hints: phrases('list|annexure|drug|medicine|implant|wrongly|not|nowhere|payable|confus*'),
      says: phrases(
        `${NOT} ~~ (?:lists?|listed|annexures?)|(?:is|are) (?:an? )?(?:\\w+ )?(?:implants?|drugs?|medicines?)|(?:list|annexure) ~~ ${NOT} (?:include|contain|name|mention|cover|have)*|(?:wrongly|mis-?) ?(?:classif*|tagg*|treated|marked|put|grouped|label*|clubbed|categori*)|(?:are|is) (?:an? )?(?:\\w+ )?(?:drugs?|medicines?|implants?),? (?:and )?not|not (?:an? )?(?:consumables?|non-? ?medical|toiletr*)`,
      ),
    },
    {
      name: 'that the items were part of the treatment',
      says: phrases(
        '(?:integral|essential|indispensable|necessary|part of) ~ (?:treatment|surgery|procedure|operation|therapy)|prescribed|medically (?:necessary|required)|therapeutic',
      ),
      isEvidence: true,
    },
    {
      name: 'that the deduction is not itemised',
      says: phrases(`${NOT} ~ (?:break-?up|item-?wise|itemis*|which items)|lump ?sum`),
    },
    MISCALCULATED,
    PRE_APPROVED,
  ],
  subject: phrases('non-? ?(?:payable|medical)*|consumables?|items?|list|gloves|disposables?'),
  advice: 'Show that the items are not on the list, or that the policy has cover for consumables.',
  provenBy: ['policy_copy', 'doctor_certificate', 'implant_invoice', 'operative_notes', 'prescription'],
  supportedBy: [],
  telling: /add-?on|rider|consumable|non-?medical|implant/i,
  conclusion: 'On this record the items contested are payable.',
  need: "each disallowed item that is not on the policy's lists or that an add-on covers, with its amount",
  openedBy: /add-?on|rider|optional cover|opted/i,
  against: (file, audit) =>
    !audit && findListedItem(file.denial) && !file.holding('implant_invoice', 'prescription', 'doctor_certificate')
      ? 'the items named are on the lists of non-payables, and no enclosure shows an add-on that covers them'
      : null,
  contests: (file, audit) => (audit ? auditedSum(audit) : termsOf(file).coversConsumables ? shortPayment(file) : null),
};
