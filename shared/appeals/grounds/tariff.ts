import { namesItem } from '../../claims/deductions/find-listed-item';
import { headOf } from '../../claims/deductions/heads';
import { itemOf } from '../../claims/deductions/item-of';
import { PASSAGE } from '../../documents/facts/fact';
import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { formatRupees } from '../../text/rupees';
import { auditedSum, shortPayment } from '../arguing/audited';
import { MISCALCULATED, NO_SUCH_TERM, PRE_APPROVED, SHOWN } from '../arguing/common-arguments';
import { concluding, type Ground } from '../arguing/ground';
import { doctorOn } from '../arguing/opinion';
import type { AppealFile, Found } from '../letter/appeal-file';
import { enclosed, listOf, midSentence, type Point, quoted, said, shown } from '../letter/points';
import { BILLS } from '../letter/settlement-lines';
import { AGREED_RATE, packageOf } from '../letter/terms-of';

const CUSTOMARY = /reasonable|customary|\br ?& ?c\b|prevailing|higher side|excessive/i;
const AN_AGREEMENT = /\bmou\b|agree|\bppn\b|gipsa|negotiated|contract/i;
const MAX_RATES = 3;

const agreementOf = (file: AppealFile) => file.first('tariff_agreed', ['tariff_card']);

/** Rows of the tariff card that the bill charges at the very same figure, for the same head. */
function ratesBilled(file: AppealFile): Point[] {
  const rates = file.all('charge', ['tariff_card']);
  const isCut = ({ quote }: Found) => namesItem(file.denial, itemOf(quote)) || headOf(file.denial) === headOf(quote);
  return file
    .all('charge', BILLS)
    .sort((a, b) => Number(isCut(b)) - Number(isCut(a)))
    .flatMap((billed) => {
      const rate = rates.find(({ value, quote }) => value === billed.value && headOf(quote) === headOf(billed.quote));
      const charge = `The charge of ${formatRupees(Number(billed.value))} for ${midSentence(itemOf(billed.quote))}`;
      return rate
        ? shown(`${charge} is as per the ${agreementOf(file) ? 'agreed tariff' : 'tariff'}`, billed, rate)
        : [];
    })
    .slice(0, MAX_RATES);
}

/** The payer has paid the agreed package in full, and the bill is simply above it. */
function packagePaid(file: AppealFile): Found | undefined {
  const agreed = packageOf(file);
  return agreed && AGREED_RATE.test(file.denial) && Number(agreed.value) <= (file.claim.approvedPaise ?? 0)
    ? agreed
    : undefined;
}

function implantAtCost(file: AppealFile): Point[] {
  const invoice = file.holding('implant_invoice');
  if (!invoice) return [];
  const onBill = file.all('charge', BILLS).find(({ quote }) => headOf(quote) === 'implant');
  const cost = [
    ...file.all('implant_cost', ['implant_invoice']),
    ...file.all('bill_total', ['implant_invoice']),
    ...file.all('charge', ['implant_invoice']),
  ].find(({ value }) => value === onBill?.value);
  return [
    cost
      ? shown(`The implant is billed at its invoice cost of ${formatRupees(Number(cost.value))}`, cost, onBill)
      : enclosed('The implant invoice is enclosed.', invoice),
  ];
}

/** The bill's other rows, when they are exactly what was left unpaid. */
function chargesBeyondPackage(file: AppealFile): Point[] {
  const rows = file.all('charge', BILLS).filter(({ value }) => value !== file.claim.approvedPaise);
  if (rows.reduce((total, { value }) => total + Number(value), 0) !== shortPayment(file)) return [];
  const charges = rows.map(({ quote, value }) => `${midSentence(itemOf(quote))} (${formatRupees(Number(value))})`);
  return [shown(`The unpaid charges are for ${listOf(charges)}`, ...rows)];
}

export const TARIFF: Ground = {
  arguments: [
    {
      name: "that the bill follows the hospital's tariff",
      hints: phrases(
        'charged|billed|exactly|signed|agree*|contract|rates?|price|tariff|own|rupee|everyone|every|list|same',
      ),
      says: phrases(
        '(?:publish*|agreed|contracted|negotiated|signed|printed|displayed|notified|approved|mou|ppn|gipsa|standard) (?:\\w+ ){0,2}(?:tariff|rates?|package|prices?|schedule|charges|list)',
        '(?:as per|according to|match*|in line with|follows?|exactly|conform*|tall(?:y|ies)|within|hisaab) ~ (?:tariff|mou|agreement|rate (?:card|list|sheet)|schedule of charges|soc|price list|contract)',
        '(?:charged|billed) ~ what ~ (?:signed|agreed|accepted|fixed)',
        '(?:tariff|mou|agreement|rates?|rate card|schedule of charges|price) ~~ (?:agreed|signed|accepted|fixes|every patient|all patients|ke hisaab|ke according|ke mutabik)|(?:same|what) ~ (?:every|all|any) (?:other )?patients?',
      ),
      isEvidence: true,
      make(file) {
        if (packagePaid(file)) return [];
        const rates = [...quoted(file.first('billed_at_tariff'), packageOf(file)), ...ratesBilled(file)];
        const card = file.holding('tariff_card');
        const tariff =
          rates.length > 0
            ? rates
            : card && !AGREED_RATE.test(file.denial)
              ? [enclosed('The tariff card is enclosed, so that each charge can be checked against its rate.', card)]
              : [];
        return concluding(
          tariff.length > 0 ? [...quoted(agreementOf(file)), ...tariff] : [],
          ...implantAtCost(file),
          ...(rates.length > 0 ? [said('Payment is due at these rates.')] : []),
        );
      },
    },
    {
      name: 'that the extra charges fall outside the package',
      hints: phrases('package|routine|uncomplicated|extra|unexpected*|longer|open|difficult|separate*|additional'),
      says: phrases(
        '(?:outside|beyond|not (?:part of|included in|covered by|in)|excluded from|over and above) ~ package|package ~ (?:excludes?|not (?:include|cover)|only)|complicat*|converted to open|conversion|(?:additional|second|extra|separate) procedure|high[- ]risk|adhesions',
      ),
      make(file) {
        if (!AGREED_RATE.test(file.denial)) return [];
        const terms = file.first('outside_package', ['tariff_card']);
        const implant = terms ? implantAtCost(file) : [];
        const extras = [...doctorOn(file, 'complication'), ...implant];
        return concluding(
          extras.length > 0 ? [...extras, ...quoted(terms), ...chargesBeyondPackage(file)] : [],
          said('These charges lie outside the package and are payable in addition to it.'),
        );
      },
    },
    {
      name: 'that the payer has shown no comparable rates',
      hints: phrases(
        'hospitals?|city|area|town|locality|others?|elsewhere|figures?|data|rates?|shown?|basis|without|no|single|name',
      ),
      says: phrases(
        `${NOT} ~~ (?:compar*|benchmark*|survey|yardstick|(?:similar|other|nearby|peer|neighbouring|local|single|one) (?:\\w+ )?hospitals?|prevailing)`,
        `(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:basis|data|rates|evidence|working)|(?:which|what) (?:other )?hospitals?|compar* ~ not (?:been )?${SHOWN}`,
      ),
      follows: true,
      make: (file) =>
        CUSTOMARY.test(file.denial)
          ? [
              said(
                agreementOf(file) || file.all(PASSAGE, ['tariff_card']).some(({ quote }) => AN_AGREEMENT.test(quote))
                  ? 'A rate that the payer has agreed cannot afterwards be cut as above what is reasonable and customary.'
                  : 'The reason given shows no comparative rates of similar hospitals in the area, without which a charge cannot be held to be above what is reasonable and customary.',
              ),
            ]
          : [],
    },
    {
      name: 'that the implant is billed at cost',
      says: phrases(
        '(?:invoice|purchase|actual|landed) (?:cost|price|value|rate)|at (?:cost|actuals?|mrp)|nppa|ceiling price|mark-? ?up|(?:price|what) we paid|(?:billed|charged) ~ as per ~ invoice',
      ),
    },
    {
      name: 'that an old tariff was applied',
      says: phrases(
        '(?:old|older|outdated|expired|superseded|previous|earlier|revised|new) (?:\\w+ )?(?:tariff|rates?|mou|rate card|schedule)',
      ),
    },
    NO_SUCH_TERM,
    MISCALCULATED,
    PRE_APPROVED,
  ],
  subject: phrases('tariff|rates?|package|customary|reasonable|charges?|prices?|mou|fees?'),
  advice: 'Tie the charges to the agreed or published tariff, and ask what rates the payer compared them with.',
  provenBy: ['tariff_card', 'doctor_certificate'],
  supportedBy: ['operative_notes', 'implant_invoice'],
  telling: /agree|signed|valid|effect|\bmou\b|\bppn\b|package|extra|separate/i,
  conclusion: 'On this record the charges are payable as billed.',
  need: "the hospital's tariff card or the agreed rate for this treatment, showing that the bill keeps to it",
  openedBy: /extra|separate|additional|over and above|revised|exclud|second procedure/i,
  against(file) {
    const paid = packagePaid(file);
    return paid ? `the agreed rate has been paid: “${paid.quote}”` : null;
  },
  contests(file, audit) {
    const [agreed, short] = [packageOf(file), auditedSum(audit) || shortPayment(file)];
    const underPackage =
      agreed && AGREED_RATE.test(file.denial) ? Number(agreed.value) - (file.claim.approvedPaise ?? 0) : 0;
    return short && underPackage > 0 && !file.first('outside_package') ? Math.min(short, underPackage) : short;
  },
};
