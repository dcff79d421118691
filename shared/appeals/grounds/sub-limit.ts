import { PASSAGE } from '../../documents/facts/fact';
import { NOT } from '../../text/negation';
import { percentIn } from '../../text/numbers';
import { sumsIn } from '../../text/parse-rupees';
import { phrases } from '../../text/phrases';
import { formatRupees } from '../../text/rupees';
import { auditedSum, shortPayment } from '../arguing/audited';
import { ACCIDENT, byCertificate, LIMIT, MISCALCULATED, NO_SUCH_TERM, PRE_APPROVED } from '../arguing/common-arguments';
import { concluding, type Ground } from '../arguing/ground';
import { certified } from '../arguing/opinion';
import type { AppealFile } from '../letter/appeal-file';
import { EACH_SIDE, isAboutThisTreatment, sidesPaidFor, subLimitOf } from '../letter/caps-of';
import { quoted, said, shown } from '../letter/points';
import { coPayByAge } from '../letter/terms-of';

const CO_PAY = /co-? ?pay/i;
const SUM_INSURED_USED = /exhaust|used up|no balance|nothing remains|fully utili/i;
const BY_SUM_INSURED = /sum insured (?:is |of )?(?:up ?to|above|over)/i;
const OTHER_SIDE = /\b(?:eyes?|knees?|utili[sz]ed|earlier|already)\b/i;

const isTreatmentCap = (file: AppealFile) => !CO_PAY.test(file.denial) && !SUM_INSURED_USED.test(file.denial);

/** Every figure that the policy's words on this treatment give, a share of the sum insured among them. */
function figuresOfCap(file: AppealFile): number[] {
  const insured = Number(file.first('sum_insured', ['policy_copy'])?.value ?? 0);
  const figures = file
    .all(PASSAGE, ['policy_copy'])
    .filter((passage) => isAboutThisTreatment(file, passage))
    .flatMap(({ quote }) => [...sumsIn(quote), (insured * (percentIn(quote) ?? 0)) / 100]);
  return [...new Set(figures)].filter(Boolean);
}

/** What the policy's own cap leaves unpaid; `null` when no enclosure gives a cap, or its figures leave a doubt. */
function dueUnderCap(file: AppealFile): number | null {
  const [cap, { claimedPaise, approvedPaise }] = [subLimitOf(file), file.claim];
  if (!cap || !isTreatmentCap(file) || claimedPaise === null || approvedPaise === null) return null;
  if (figuresOfCap(file).length > 1 && !BY_SUM_INSURED.test(cap.quote)) return null;
  return Math.max(0, Math.min(claimedPaise, Number(cap.value) * sidesPaidFor(file)) - approvedPaise);
}

/** Of a clause with several figures, the next above the one that was paid: the least that can be at stake. */
function dueUnderNextFigure(file: AppealFile): number | null {
  const { claimedPaise, approvedPaise } = file.claim;
  const higher = figuresOfCap(file).filter((figure) => figure > (approvedPaise ?? Infinity));
  return claimedPaise && approvedPaise && higher.length > 0 && isTreatmentCap(file)
    ? Math.min(claimedPaise, ...higher) - approvedPaise
    : null;
}

export const SUB_LIMIT: Ground = {
  arguments: [
    {
      name: 'that the policy has no such limit',
      echo: /no (?:\w+ ){0,2}(?:sub-?limit|cap|co-?pay)|does not (?:apply|carry|have)|waive|not applicable/i,
      make(file) {
        const noCoPay = file.all('co_pay_percent', ['policy_copy']).find(({ value }) => value === 0);
        if (CO_PAY.test(file.denial))
          return concluding(quoted(noCoPay), said('The policy carries no co-pay, so none can be deducted.'));
        const none =
          isTreatmentCap(file) && !subLimitOf(file) ? file.first('no_sub_limit', ['policy_copy']) : undefined;
        return concluding(
          quoted(none),
          said('The policy carries no sub-limit for this treatment, so none can be applied.'),
        );
      },
    },
    {
      name: "that the policy's limit is higher than the one applied",
      echo: /per eye|each eye|higher|wrong(?:ly)? |limit (?:is|of)|schedule/i,
      make(file) {
        const due = dueUnderCap(file);
        if (!due) return [];
        const isPerSide = EACH_SIDE.test(subLimitOf(file)?.quote ?? '');
        const sides =
          sidesPaidFor(file) > 1
            ? [file.first('procedure')]
            : file.all('side_treated', ['operative_notes', 'discharge_summary']).slice(0, 2);
        const both =
          isPerSide && (sidesPaidFor(file) > 1 || OTHER_SIDE.test(file.denial))
            ? [
                ...quoted(...sides),
                said(
                  'The limit applies to each side separately, and what was paid for one does not reduce it for the other.',
                ),
              ]
            : [];
        return [
          ...quoted(
            subLimitOf(file),
            /sum insured/i.test(subLimitOf(file)?.quote ?? '') ? file.first('sum_insured', ['policy_copy']) : undefined,
          ),
          ...both,
          said(`Under the policy's own limit, a further ${formatRupees(due)} is payable on this claim.`),
        ];
      },
    },
    {
      name: 'that the patient is too young for the co-pay',
      echo: /\bage|senior|years old/i,
      make(file) {
        const byAge = coPayByAge(file);
        if (!CO_PAY.test(file.denial) || !byAge || byAge.applies) return [];
        const { term, age, years } = byAge;
        return [
          ...quoted(term),
          shown(`The patient was ${years} years old at admission`, age),
          said('The co-pay therefore does not apply.'),
        ];
      },
    },
    {
      name: 'that cover remained',
      hints: phrases('sum insured|cover|left|balance|remain*|tops? up|back|again|unused|exhaust*|fresh'),
      says: phrases(
        'restor*|recharge*|reinstat*|refill*|reload*|reset|bonus|ncb|top-?up|(?:balance|remaining|unused|available|left) ~ sum insured|sum insured ~~ (?:not (?:exhausted|used)|remain*|left|available|enhanced|increased)|buffer',
      ),
      isEvidence: true,
      make: (file) =>
        concluding(
          SUM_INSURED_USED.test(file.denial) ? quoted(file.undisputed('sum_insured_left', ['policy_copy'])[0]) : [],
          said('That cover must be counted before the sum insured is treated as exhausted.'),
        ),
    },
    byCertificate((file) => (dueUnderCap(file) === 0 ? [] : certified(file))),
    NO_SUCH_TERM,
    {
      name: 'that the limit is for each eye, joint or event',
      hints: phrases('eyes?|left|right|separate*|afresh|twice|two|each|own'),
      says: phrases('(?:per|each|every|second|other|both|either) (?:eyes?|knees?|joints?|sides?)'),
    },
    {
      name: 'that the co-payment does not apply',
      says: phrases(`co-? ?pay* ~~ (?:${NOT}|only|waive*)|(?:${NOT}|waive*) ~ co-? ?pay*`),
    },
    {
      name: 'that the limit is for another treatment',
      says: phrases(
        `${LIMIT} ~~ (?:(?:applies|is|meant|relates) only|only (?:to|for)|(?:does|do|can) not (?:apply|cover|extend|govern|reach|be applied)|not applicable|is (?:meant )?for)|(?:outside|separate from|not (?:part of|subject to|under|within)|over and above) ~ ${LIMIT}|wrong (?:\\w+ )?${LIMIT}|complications?`,
      ),
    },
    {
      name: 'that the limit in the policy is higher',
      says: phrases(
        `(?:schedule|policy) ~~ ${LIMIT} ~ (?:rs|\\d[\\d,]+) ~~ (?:not|whereas|but|only|instead)|${LIMIT} ~ (?:raised|enhanced|increased|revised|higher)`,
      ),
    },
    MISCALCULATED,
    { ...ACCIDENT, isSupporting: true },
    PRE_APPROVED,
  ],
  subject: phrases(LIMIT, 'co-? ?pay*|sum insured|deductible'),
  advice: 'Show that the policy has no such limit, that it does not reach this treatment, or that cover is left.',
  provenBy: ['policy_copy', 'doctor_certificate'],
  supportedBy: ['operative_notes', 'payment_receipt'],
  telling: /limit|\bcap|co-?pay|sum insured|bonus|restor|birth|\b(?:left|right|eye)\b/i,
  conclusion: 'On these terms the limit was wrongly applied to this claim.',
  need: 'the policy clause which shows that this limit does not apply, or is higher than the one used',
  openedBy:
    /waive|delet|remov|enhanc|rais|increas|bought|buy.?back|not appl|except|unless|\bonly\b|outside|non-network/i,
  against(file) {
    if (dueUnderCap(file) === 0) return `the payer has paid up to the policy's limit: “${subLimitOf(file)?.quote}”`;
    const coPay = file.first('co_pay_percent', ['policy_copy']);
    return coPay && CO_PAY.test(file.denial) ? `the policy has this co-pay: “${coPay.quote}”` : null;
  },
  contests: (file, audit) => dueUnderCap(file) ?? dueUnderNextFigure(file) ?? (auditedSum(audit) || shortPayment(file)),
};
