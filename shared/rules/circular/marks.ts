import { findDurations } from '../../text/durations';
import { findDays, MONTH_NAME } from '../../text/parse-day';
import { findRupees } from '../../text/parse-rupees';
import { anyOf, phrases, wholeWords } from '../../text/phrases';
import { findAll, type Span } from '../../text/spans';
import { idsOf } from '../../vocabulary/catalogue';
import type { Stage } from '../../vocabulary/claim-terms';
import { DIAGNOSIS_GROUPS } from '../../vocabulary/diagnoses';
import { DOCUMENT_KINDS, type DocumentKind, plainNamesOf } from '../../vocabulary/document-kinds';
import { findPayers, PAYERS } from '../../vocabulary/payers';
import { findTpas, TPAS } from '../../vocabulary/tpas';

/** What a paper's name may end in. One that is left unmarked is a paper that ClaimShield does not know. */
export const PAPER_NOUN = anyOf(
  'report|result|record|note|paper|chart|sheet|letter|certificate|form|proof|invoice|sticker|bill|card|slip|film|log',
  'summary|statement|declaration|photo(?:graph)?|image|consent|undertaking|affidavit|register|video|plate',
);
const NOUNS = `(?:[ -](?:${PAPER_NOUN}|antigen|count|test|scan|study|examination|abdomen|brain|case|sign|cop(?:y|ie)|document)s?)`;

/** On a slot these name a paper. In prose they are ordinary words, unless one such as "report" follows. */
const ORDINARY = new Set(
  `intimation, intim, denial, rejection, repudiation, tariff, platelet, plt, physio*, physical therapy, rehab*, implant,
  treating doctor*, treating dr, medical necessity, identity, police, medico legal, urine, thyroid, indoor*, vital, chemist,
  culture, receipt, i v fluid`.split(/,\s+/),
);
const DOCTOR =
  '(?:the |a )?(?:treating |operating |attending )?(?:doctor|surgeon|consultant|specialist|[a-z]+(?:ologist|ician))';
const IN_PROSE: Partial<Record<DocumentKind, string>> = {
  doctor_certificate: `(?:certificate|letter|justification|note(?= from))(?: (?!and|or)\\w+){0,3}? (?:from|by|of) ${DOCTOR}|${DOCTOR}(?:'s)? (?:certificate|letter)`,
  intimation_proof:
    '(?:proof|acknowledge?ment|copy) of (?:the |that |such |claim |prior )?intimation|intimation (?:acknowledge?ment|e-?mail)',
  cancelled_cheque: 'cancell?ed cheques?(?: leaf)?',
  payment_receipt: '(?:payment|deposit|advance) receipts?|(?<!acknowledge |on |of |from )receipts?(?! of)',
  id_proof: 'photo identi\\w+(?: (?:card|document|proof))?',
  platelet_report: '(?:daily|serial) platelet counts?',
  pharmacy_bill: 'itemi[sz]ed (?:pharmacy|medicine) bills?',
  mlc_fir: 'medico-?legal case(?: \\(mlc\\))?(?: record)?',
  first_consultation: 'first (?:opd|consultation) prescription',
  lab_report: `(?:lab(?:oratory)?|pathology|investigation|blood|smear|serology|stool|creatinine|function)${NOUNS}+`,
  imaging_report: `(?:imaging|radiology|scan)${NOUNS}+`,
  itemised_bill:
    '(?:itemi[sz]ed|item-?wise) (?:break[- ]?up(?: of the (?:final )?bill)?|(?:(?!pharm|medic)\\w+ ){1,2}bills?)',
  implant_invoice:
    '(?:invoice|bill|sticker)s? (?:for|of) (?:the |each |any )?(?:\\w+ )?(?:stent|implant|lens|mesh|prosthesis)s?(?: or other implant)?',
  policy_copy: 'copy of the (?:insurance )?policy',
  preauth_form: '(?:pre[- ]?auth\\w*|cashless) request form',
};

const STAGE_WORDS: Record<Stage, RegExp> = {
  preauth: phrases(
    '(?:initial )?pre[- ]?auth*(?: requests?)?|(?:initial|first) (?:cashless )?(?:authori[sz]ation|approval|request)s?|prior authori[sz]ations?|pre-?approvals?',
  ),
  enhancement: phrases(
    '(?:pre[- ]?auth* )?enhance(?:ments?)?(?: (?:of )?the pre[- ]?auth*)?|top-up|additional (?:authori[sz]ation|approval)s?',
    '(?:increase|raise) (?:in |of )?the (?:authori[sz]ed|approved|sanctioned) (?:amount|sum|limit)',
  ),
  discharge: phrases(
    '(?:final|discharge)(?: cashless| bill| discharge)? (?:authori[sz]ation|approval|request|stage)s?|at (?:the time of )?discharge',
  ),
  claim: phrases(
    'final (?:claim|file)s?|(?:claim|settlement) (?:files?|stage|dossiers?|dockets?|submissions?)|claim papers|claim is (?:lodged|submitted|filed)|(?<=(?:submitted|lodged|sent|filed|send|submit)(?: to us)? )for (?:settlement|payment)',
  ),
  query_reply: phrases(
    'query (?:repl*|respons*)|(?:repl*|respon*|answer*)(?: to)?(?: an?| our| any| the)?(?: \\w+)? (?:quer(?:y|ies)|deficiency letters?)',
  ),
  appeal: phrases(
    'appeal*|reconsiderations?|representations?|review requests?|review (?:of )?an? (?:denial|rejection)',
  ),
};

const spelt = (words: string) =>
  words.replaceAll(' ', "(?:'s)?(?:\\)? (?:\\([^)]{1,25}\\) |and )?|[./-])?").replaceAll('*', '[a-z]*');
const NAME_AND_NOUN = new RegExp(`^(.{5,}) (${PAPER_NOUN}|cert\\*)$`);

/** A name as prose has it: "vitals monitoring chart", and turned about, "chart of vital signs". */
function patternOfName(name: string): string {
  const [, topic, noun] = ORDINARY.has(name)
    ? [name, name, `(?:${PAPER_NOUN}|evidence)`]
    : (NAME_AND_NOUN.exec(name) ?? []);
  const ending = ORDINARY.has(name)
    ? `(?:'s)?(?: (?!and|or|the|in|on|of|to|for|with|is|must)[a-z]+)?[ -](?:${PAPER_NOUN}|document)s?`
    : '';
  const turned = topic && noun ? `|${spelt(noun)}s? (?:of|for) (?:the |patient's )*${spelt(topic)}s?(?: signs)?` : '';
  return `${spelt(name)}s?${NOUNS}{0,3}${ending}${turned}`;
}

/** "Head, Cashless Operations" names a department, and no type of claim. */
const NOT_A_DEPARTMENT = '(?! (?:operations|department|desk|cell|team|unit|services|helpline))';

const NORMAL = '(?:normal|vaginal)(?: deliver*)?';
const CAESAREAN = '(?:ca?esar[ei]an|lscs|c[ -]section)(?: sections?)?(?: deliver*)?';

const WORDINGS: [mark: string, pattern: RegExp][] = [
  ...idsOf(STAGE_WORDS).map((stage): [string, RegExp] => [`STAGE=${stage}`, STAGE_WORDS[stage]]),
  ['TYPE=cashless', phrases(`cashless${NOT_A_DEPARTMENT}`)],
  ['TYPE=reimbursement', phrases(`reimbursements?${NOT_A_DEPARTMENT}`)],
  ...idsOf(DOCUMENT_KINDS).flatMap((kind) =>
    // "Cashless request" names the whole packet. Only "cashless request form" is a paper.
    [
      ...plainNamesOf(kind)
        .filter((name) => !name.includes('request'))
        .map(patternOfName),
      IN_PROSE[kind] ?? [],
    ]
      .flat()
      .map((source): [string, RegExp] => [`PAPER=${kind}`, wholeWords([new RegExp(source)], '')]),
  ),
  // A rule cannot tell one way of giving birth from the other.
  ['DX=maternity', phrases(`${NORMAL} (?:or|and|as well as) (?:by )?${CAESAREAN}|${CAESAREAN} (?:or|and) ${NORMAL}`)],
  ['PART', phrases(CAESAREAN, '(?:normal|vaginal) deliver*')],
  ['DX=maternity', phrases('deliveries|delivery (?:cases|claims|admissions)|(?<=for a )delivery')],
  ...idsOf(DIAGNOSIS_GROUPS).flatMap((group) =>
    DIAGNOSIS_GROUPS[group].words.map((words): [string, RegExp] => [`DX=${group}`, wholeWords([words], '')]),
  ),
];

/** "1 to 15 December 2026" and "1 June to 30 September 2027": the first day borrows from the last. */
const SHORT_RANGE = new RegExp(
  `\\b(\\d{1,2}(?:st|nd|rd|th)?)( ${MONTH_NAME})? (to|and|till|until|-) (\\d{1,2}(?:st|nd|rd|th)?)( ${MONTH_NAME}),? (\\d{4})`,
  'g',
);

/** "MLC or FIR" and "CT KUB report" are one paper each. */
const ONE_PAPER =
  /(PAPER=\w+\b)(?:(?: ?\/ ?| or (?:other |an? |the )?)\1\b| (?!and|or|with|plus|must|shall|should)[a-z]+ (?:report|film)s?\b)+/g;
const SUM_IN_WORDS = /(?:rupees [a-z ]+|SUM=\d+ )\((SUM=\d+)[^)]*\)/g;
const BILL_AS_SUM = /PAPER=FINAL_BILL(?= (?:(?!for|in|with|if|wh)[a-z]+ ){1,4}SUM)/g;

/**
 * A sentence in lower case, with a mark in capitals for each thing that is recognised in it.
 *
 * @example marked('Dengue claims need the NS1 report') // 'DX=DENGUE claims need the PAPER=NS1_REPORT'
 */
export function marked(sentence: string): string {
  const text = sentence
    .toLowerCase()
    .replace(/[–—]/g, '-')
    .replace(/, (?:however|of course|therefore),/g, '')
    .replace(/\((or [^)]*)\)/g, '$1')
    .replace(/\bor, [a-z ]{5,30},/g, 'or')
    .replace(/(?<=\d(?:st|nd|rd|th)) day of/g, '')
    .replace(
      SHORT_RANGE,
      (_, first, month, to, last, lastMonth, year) =>
        `${first}${month ?? lastMonth} ${year} ${to} ${last}${lastMonth} ${year}`,
    );
  const firms = [...findPayers(text).flatMap((id) => PAYERS[id] ?? []), ...findTpas(text).map((id) => TPAS[id])];
  const names = firms
    .flatMap(({ names }) => names)
    .map((name): [string, RegExp] => ['FIRM', phrases(name.replaceAll(' ', '\\W?'))]);
  const found: (Span & { mark: string })[] = [
    ...findDays(text).map((day) => ({ ...day, mark: `DAY=${day.day}` })),
    ...findRupees(text).map((sum) => ({ ...sum, mark: `SUM=${sum.paise}` })),
    ...findDurations(text).map((length) => ({ ...length, mark: `HOURS=${Math.round(length.hours)}` })),
    ...[...names, ...WORDINGS].flatMap(([mark, pattern]) => findAll(pattern, text).map((span) => ({ ...span, mark }))),
  ];
  let [result, at] = ['', 0];
  for (const { start, end, mark } of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < at) continue;
    result += `${text.slice(at, start)}${mark.toUpperCase()}`;
    at = end;
  }
  return (result + text.slice(at)).replace(ONE_PAPER, '$1').replace(BILL_AS_SUM, 'amount').replace(SUM_IN_WORDS, '$1');
}

const MARK = /\b(?<type>[A-Z]+)=(?<value>[A-Z\d_-]*[A-Z\d])/;

/** The values of one type of mark in a marked text, each once. */
export const marksIn = <Value extends string>(type: string, text: string): Value[] => [
  ...new Set(
    findAll(MARK, text).flatMap(({ groups }) => (groups.type === type ? (groups.value?.toLowerCase() as Value) : [])),
  ),
];
