import { distance } from 'fastest-levenshtein';
import { idsOf } from '../../vocabulary/catalogue';
import type { ClaimType } from '../../vocabulary/claim-terms';
import { type DiagnosisGroup, findDiagnosisGroup } from '../../vocabulary/diagnoses';
import { findReasons } from '../../vocabulary/find-reasons';
import { findPayers, PAYERS, type Payer } from '../../vocabulary/payers';
import type { Reason } from '../../vocabulary/reasons';

// A register's cell is terser than a payer's letter, and its column says what it is about. So a word that would prove
// nothing in a letter ("Room rent", "Delivery") is enough here.

const onlyOne = <Id>(ids: Id[]): Id | null => (new Set(ids).size === 1 ? (ids[0] ?? null) : null);

/** A shorter name is too near others for a slip of one letter to be told from another word. */
const MIN_MISSPELT_LENGTH = 7;

const MIN_CLIPPED_LENGTH = 5;
const COMPANY_WORD = /^(?:ins|gen|gic|ass|health|comp)/;

function misspeltPayers(text: string): Payer[] {
  const letters = text.toLowerCase().replace(/\b(?:the|co|ltd)\b|[^a-z]/g, '');
  return idsOf(PAYERS).filter((payer) =>
    [PAYERS[payer].name, ...PAYERS[payer].names].some((name) => {
      const known = name.toLowerCase().replaceAll(' ', '');
      const starts = [-1, 0, 1].map((slip) => letters.slice(0, known.length + slip));
      return known.length >= MIN_MISSPELT_LENGTH && starts.some((start) => distance(start, known) <= 1);
    }),
  );
}

/** Each word is the start of the name's word, as in `ICICI Lomb.` and `Orient. Ins`. */
function clippedPayers(text: string): Payer[] {
  const words = text.toLowerCase().match(/\b(?!the\b|co\b|ltd\b)[a-z]+/g) ?? [];
  if (words.join('').length < MIN_CLIPPED_LENGTH) return [];
  const clips = (name: string) => {
    const parts = [...name.split(' '), 'insurance'];
    return words.every((word, at) => parts[at]?.startsWith(word) || (at > 1 && COMPANY_WORD.test(word)));
  };
  return idsOf(PAYERS).filter((payer) => PAYERS[payer].names.some(clips));
}

/** Says which of an insurer's products or offices, and not which insurer. */
const QUALIFIER = /\b(?:corporate|corp|retail|group|gmc|direct|in ?house|mediclaim|hi|gi)\b/gi;
const CLIPPED: Record<string, string> = {
  alz: 'allianz',
  niac: 'niacl',
  hlth: 'health',
  natl: 'national',
  utd: 'united',
};
const CLIPPED_WORD = new RegExp(`\\b(?:${Object.keys(CLIPPED).join('|')})\\b`, 'gi');

/** The one insurer of a cell such as `Oriental (Vidal)`, `N.I.A.` or `Star Helth`. */
export function payerInCell(cell: string): Payer | null {
  const text = cell.replace(CLIPPED_WORD, (short) => CLIPPED[short.toLowerCase()] ?? short);
  const parts = text.replace(/\b(\w)\./g, '$1').split(/[/(),;:|+]| - ?|- |[–—]|\b(?:via|thru|thro|through|by|or)\b/i);
  const named = [text, ...parts, ...parts.map((part) => part.replace(QUALIFIER, ''))].flatMap(findPayers);
  if (named.length > 0) return onlyOne(named);
  return onlyOne([
    ...text.split('-').flatMap(findPayers),
    ...parts.flatMap(misspeltPayers),
    ...parts.flatMap(clippedPayers),
  ]);
}

const REASON_SHORTHAND: Record<Reason, RegExp> = {
  hospitalization_not_justified:
    /\b(?:opd?|hnj|day ?care|evaluation|observation|investigations? only|active (?:line|treatment|rx))\b|\b(?:hosp\w*|adm\w*|ipd?|treatment) (?:\w+ )?(?:not|no) (?:just|req|need|nec|warr)/,
  pre_existing_disease:
    /\bp ?e ?d\b|\bpre ?exist|\bnon ?discl|\b(?:old|past|prior|previous) (?:\w+ )?(?:illness|disease|history)|\b(?:k c o|h o(?! alcohol)|proposal|not told|hid|hidden|since \d+ ?y\w*)\b|purani/,
  room_rent_cap: /\b(?:room|icu|rr|prop(?:ortionate)? ded\w*)\b/,
  delayed_intimation: /\b(?:intim\w*|late|delay\w*|time limit|not informed)\b/,
  non_payable_items: /\b(?:non ?pay\w*|non ?med\w*|np|npi|nme|consum\w+|ppe)\b/,
  waiting_period:
    /\b(?:wait\w*|wp|w p|(?:1st|2nd|first|second) (?:year|yr|30 days)|\d+ ?(?:yrs?|years?|months?) (?:excl\w*|not (?:completed|over))|policy (?:only |is )+\w+ (?:days|months?) old)\b/,
  missing_documents:
    /^(?:docs?|documents?|documentation|papers?|icps?|kyc)$|\b(?:query|queries|deficien\w+|shortfall|originals?)\b|^(?=.*\b(?:docs?|documents?|papers?|icps?|kyc)\b).*\b(?:pending|missing|want\w*|short|asked|due|not|no|incomplete|insufficient|reqd?|required|awaited|lacking|issue)\b|\bnot (?:submitted|sent|given|attached|enclosed)\b/,
  sub_limit: /\b(?:sub ?limit|co ?pay\w*|cap|capped|capping|si|sum insured|ceiling|exhausted|limit)\b/,
  tariff:
    /\b(?:tarr?iff?|package|pkg|rates?|r c|r and c|mou|overcharg\w+|excess (?:billing|charges?)|(?:fees?|charges?) (?:\w+ )?(?:excess\w*|high\w*)|customary)\b/,
  policy_exclusion:
    /\b(?:excl\w*|cosmetic|alcohol\w*|congenital|infertility|ivf|self inflicted|dental|obesity|experimental|unproven)\b/,
  policy_not_in_force:
    /\b(?:laps\w+|expired|inactive|renew\w+|premium|cheque bounce\w*|resigned|left (?:the )?(?:company|job)|not (?:enrolled|added|a member|in policy))\b/,
  discrepancy:
    /\b(?:discrep\w+|mis ?match\w*|mis ?rep\w*|differ\w*|suspicious|handwriting|wrong info\w*|over ?writ\w+)\b/,
  treatment_not_justified: /\b(?:not indicated|irrational|over ?stay|extra days?|unrelated (?:tests?|medicines?))\b/,
  hospital_not_eligible: /\b(?:non network|black ?listed|de ?listed|not empanell?ed)\b/,
  outside_claim_window: /\b(?:pre|post) hosp\w*/,
  duplicate_claim: /\b(?:dup|duplicate|already (?:paid|settled)|other insurer)\b/,
  cashless_declined: /\b(?:file|go|apply|come) (?:for |in )?reimb\w*/,
  other: /^(?:others?|misc\w*)\b|\bno reason\b|\breason not (?:given|stated|mentioned)\b/,
};

/** The first ground that a cell gives. Shorthand counts only when it points one way. */
export function reasonInCell(text: string): Reason | null {
  const words = text.toLowerCase().replace(/[^a-z\d]+/g, ' ');
  const [stated] = findReasons(text.replace(/\.(?= [a-z])/g, ''));
  const hinted = idsOf(REASON_SHORTHAND).filter((reason) => REASON_SHORTHAND[reason].test(words));
  // Any ground can be worded as a limit or an exclusion, so those give way to one that says more.
  const specific = hinted.filter((reason) => reason !== 'sub_limit' && reason !== 'policy_exclusion');
  if (stated === 'policy_exclusion' && specific.includes('waiting_period')) return 'waiting_period';
  return stated ?? onlyOne(specific.length > 0 ? specific : hinted);
}

const DIAGNOSIS_SHORTHAND: [DiagnosisGroup, RegExp][] = [
  ['gastroenteritis', /^(?:ac(?:ute)?\.? )?(?:a\.?g\.?e|g\.?e|gastro)\b/i],
  ['maternity', /\b(?:delivery|labou?r|obstetric)\b/i],
  ['knee_osteoarthritis', /^(?:oa|osteo ?arthritis)$/i],
  ['coronary', /\b(?:stent(?:ing)? (?:to )?(?:lad|rca|lcx)|bypass|cag|[sd]vd|heart disease|ami)\b/i],
  ['kidney_stones', /\b(?:dj stent\w*|ureteroscopy)\b/i],
  ['fracture', /#|\bfx\b/i],
  ['cancer', /^ca\b|\boncology\b/i],
  ['stroke', /\b(?:hemiplegia|hemiparesis|paralysis)\b/i],
  ['pneumonia', /^cap$/i],
  ['viral_fever', /^viral$/i],
  ['dialysis', /^(?:hd|crf)\b/i],
];

export const diagnosisInCell = (text: string): DiagnosisGroup | null =>
  findDiagnosisGroup(text) ?? DIAGNOSIS_SHORTHAND.find(([, pattern]) => pattern.test(text))?.[0] ?? null;

const CLAIM_TYPE_SHORTHAND: Record<ClaimType, RegExp> = {
  cashless: /cash ?-?less|c['/ -]?less|^(?:c|cl|c\/l|csh|cls)\.?$|कैशलेस/i,
  reimbursement: /re-?imb|^(?:r|ri|r\/i|rb|re|rmb|reim|remb|mr)\.?$|प्रतिपूर्ति/i,
};

export const claimTypeInCell = (text: string): ClaimType | null =>
  onlyOne(idsOf(CLAIM_TYPE_SHORTHAND).filter((type) => CLAIM_TYPE_SHORTHAND[type].test(text)));
