import { anyOf, phrases } from '../../../text/phrases';
import { idsOf } from '../../../vocabulary/catalogue';
import { DOCUMENT_KINDS, type DocumentKind, plainNamesOf } from '../../../vocabulary/document-kinds';
import { DOCTOR } from '../../arguing/common-arguments';

export interface DocumentName {
  /** Any one of these in the packet will do. The first is what is asked for when there is none. */
  kinds: [DocumentKind, ...DocumentKind[]];
  /** Words that can only mean the paper. */
  paper?: RegExp;
  /** Words that may mean the test or the event, and mean the paper only when the draft points to them. */
  thing?: RegExp;
}

const REPORT = anyOf('reports?|results?|printouts?|slips?|films?|plates?');
const CHART = anyOf('charts?|sheets?|records?|logs?|charting');
const NOTES = anyOf(
  'records?|notes?|card|register|logs?|sheets?|reports?|chart|diary|summary|certificate|letter|file|papers',
);
const SCAN = anyOf(
  'usg|ultrasound|ultrasonography|sonography|h?rct|n?c?ct(?: scan)?|cect|mri|angiogra*|cag|echo|echocardiogra*|doppler|pet(?:[- ]ct)?|mrcp|scan',
);
const LAB_TEST = anyOf(
  'cultures?|widal|typhidot|smear|biopsy|histopath*|hpe|lft|kft|rft|troponin|hba1c|electrolytes?|creatinine|crp|urine (?:routine|test)|stool|alcohol (?:test|level)|toxicology|malaria (?:antigen|test)',
);
const BLOOD_COUNT = anyOf('cbcs?|cbp|ha?emograms?|blood counts?|blood picture');

/** Prose needs more care than a label: "implant" or "police" alone names no paper. Earlier entries claim words first. */
const IN_PROSE: DocumentName[] = [
  {
    kinds: ['emergency_certificate'],
    paper: phrases(
      "(?:emergency|casualty)(?: (?:medical |duty )?(?:officer|doctor|department|admission|physician)'?s?)? (?:certificate|certification|letter)",
      "cmo'?s? (?:certificate|letter)",
      'certificate (?:of|from|by|issued by) (?:the |our )?(?:emergency|casualty|cmo)',
    ),
  },
  {
    kinds: ['emergency_certificate', 'indoor_case_papers', 'first_consultation'],
    paper: phrases('(?:casualty|er|emergency|triage) (?:notes?|records?|sheet|card|slip)'),
  },
  {
    kinds: ['physiotherapy_record'],
    paper: phrases(
      `(?:physiotherap*|rehab*|therapist|therapy)(?:'s)?(?: (?:department|attendance|session|treatment|progress))? ${NOTES}`,
      '(?:attendance|session) (?:card|sheet|register|log|record)',
    ),
    thing: phrases('physiotherapy(?= and| ?,| ?/)'),
  },
  {
    kinds: ['policy_copy'],
    paper: phrases(
      'policy (?:cop(?:y|ies)|schedules?|documents?|certificates?|bond|papers)|cop(?:y|ies) of (?:the |all )?(?:\\w+ )?polic(?:y|ies)|certificate of insurance|(?:portability|continuity|renewal) (?:certificate|schedule)s?',
    ),
    thing: phrases(
      '(?:policy(?: wording)?|policies|schedule(?! of)|endorsement)(?=\\W{1,3}(?:(?:is|are) )?(?:enclosed|attached|annexed))|(?<=(?:enclosed|attached) )policy',
    ),
  },
  {
    kinds: ['doctor_certificate'],
    paper: phrases(
      `${DOCTOR}(?:'s|s'|s)? (?:signed |written )?(?:certificate|certification|letter|declaration|clarification|justification)`,
      `(?:certificate|letter|declaration|clarification) (?:of|from|by|issued by|signed by) (?:the |our |her |his )?(?:\\w+ )?${DOCTOR}`,
      'medical (?:necessity )?certificate|(?:certificate|letter) of (?:medical )?necessity',
    ),
    thing: phrases(
      `${DOCTOR}(?:'s)? (?:signed |written )?(?:opinion|note|statement)`,
      `(?<=${DOCTOR} .{0,50})(?:his|her) (?:opinion|note|statement)`,
    ),
  },
  {
    kinds: ['doctor_certificate', 'emergency_certificate'],
    paper: phrases(
      '(?<!(?:birth|death|registration|marriage|tds|nabh|hr|employer|legal|mlc|wound|injury|fitness|insurance|portability|discharge) )certificates?',
      '(?<!surgery |treatment |if |unless |when )certified(?! (?:true )?(?:cop|duplicate))(?! ~ in the)',
    ),
  },
  {
    kinds: ['ns1_report'],
    paper: phrases(
      `(?:ns1|dengue)(?: (?:antigen|ag|test|serology|elisa|positive|lab))* ${REPORT}`,
      `serology ${REPORT}`,
    ),
    thing: phrases('ns1(?: antigen)?(?: test)?|dengue (?:serology|test)'),
  },
  {
    kinds: ['platelet_report'],
    paper: phrases(`(?:platelets?(?: counts?)?|${BLOOD_COUNT})(?: trend)? (?:${REPORT}|chart)`),
    thing: phrases(BLOOD_COUNT, 'serial (?:platelet )?counts|platelets?(?: counts?)?(?= (?:and|,) ~ reports)'),
  },
  {
    kinds: ['xray_report'],
    paper: phrases(`(?:xrays?|radiograph*|cxr) ${REPORT}`),
    thing: phrases('xrays?|radiographs?|cxr|skiagram'),
  },
  {
    kinds: ['imaging_report'],
    paper: phrases(`${SCAN}(?: (?:abdomen|brain|kub|chest|knee))? ${REPORT}`),
    thing: phrases(SCAN),
  },
  { kinds: ['imaging_report', 'xray_report'], paper: phrases(`(?:imaging|radiolog*)(?:'s)? ${REPORT}`) },
  {
    kinds: ['lab_report'],
    paper: phrases(`${LAB_TEST}(?: test| and sensitivity)? ${REPORT}`),
    thing: phrases(LAB_TEST),
  },
  {
    kinds: ['lab_report', 'platelet_report', 'ns1_report'],
    paper: phrases(`(?:lab|laboratory|blood|pathology)(?: test)? ${REPORT}`),
  },
  {
    kinds: ['iv_fluid_chart'],
    paper: phrases(
      `(?:fluids?|iv|infusion|drip|intake[- /]output|input[- /]output|i/o)(?: (?:balance|administration))? ${CHART}`,
    ),
  },
  {
    kinds: ['vitals_chart'],
    paper: phrases(
      `(?:vitals?(?: signs?)?|tpr|temperature|fever|bp|spo2|oxygen|saturation|monitoring|observation)(?: monitoring)? ${CHART}`,
    ),
    thing: phrases('vitals(?= and ~ charts)|(?:bp|pulse|temperature|vitals?) readings'),
  },
  {
    kinds: ['indoor_case_papers'],
    paper: phrases(
      "(?:indoor|ipd|ip|in-?patient|ward|icu)(?: case)? (?:papers?|records?|sheets?|notes|file)|case (?:sheets?|papers|file|notes|records?)|(?:progress|nursing|nurses'?|daily) notes|bed ?head ticket",
    ),
  },
  {
    kinds: ['discharge_summary'],
    paper: phrases('discharge (?:summary|certificate|card|note|papers?|sheet|report)|day[- ]?care summary'),
  },
  {
    kinds: ['first_consultation'],
    paper: phrases(
      '(?:first|initial|1st) (?:opd )?(?:consultation|visit|opd) (?:papers?|notes?|slip|sheet|record|letter|prescription|card)',
    ),
    thing: phrases('first consultation'),
  },
  {
    kinds: ['first_consultation', 'prescription'],
    paper: phrases(
      '(?:consultation|opd|out-?patient|clinic) (?:papers?|notes?|slips?|sheet|records?|card|prescriptions?)',
    ),
  },
  { kinds: ['prescription', 'first_consultation'], thing: phrases('prescriptions?|rx') },
  {
    kinds: ['operative_notes'],
    paper: phrases(
      "(?:operative|operation|ot|op|surgery|surgical|theatre|procedure|surgeon's) (?:notes?|records?|report)",
    ),
  },
  {
    kinds: ['intimation_proof'],
    paper: phrases(
      'intimation (?:proof|e-?mail|mail|letter|acknowledg*|copy|slip|receipt|screenshot)|(?:proof|copy|acknowledg*) of (?:the |our )?intimation',
    ),
    thing: phrases('(?:e-?)?mail(?: copy)?|call log'),
  },
  {
    kinds: ['mlc_fir'],
    paper: phrases(
      '(?:mlc|fir|medico-? ?legal(?: case)?|police) (?:cop(?:y|ies)|reports?|certificate|records?|papers|entry|register|intimation|complaint)|panchn*',
    ),
    thing: phrases('mlc|fir'),
  },
  {
    kinds: ['implant_invoice'],
    paper: phrases(
      "(?:implant|lens|iol|stent|mesh|prosthesis|supplier|vendor|manufacturer|purchase)(?:'s)?(?: purchase| tax)? (?:invoices?|bill|stickers?)|invoice (?:of|for) (?:the )?(?:implant|lens|iol|stent|mesh)",
    ),
    thing: phrases('stickers?'),
  },
  {
    kinds: ['pharmacy_bill'],
    paper: phrases("(?:pharmacy|chemist(?:'s)?|medicine) (?:invoices?|memos?|receipts?)"),
    thing: phrases("(?:pharmacy|chemist(?:'s)?|medicine) bills?"),
  },
  { kinds: ['implant_invoice', 'pharmacy_bill', 'final_bill'], thing: phrases('invoices?(?! (?:cost|price|value))') },
  {
    kinds: ['tariff_card'],
    paper: phrases('(?:tariff|rate|price) (?:card|list|sheet|schedule|chart|copy|book)|schedule of (?:charges|rates)'),
    thing: phrases(
      '(?:tariff|soc|mou(?: rates)?)(?=\\W{1,3}(?:(?:is|are|copy) )?(?:enclosed|attached|annexed))|(?<=(?:enclosed|attached) (?:\\w+ )?)tariff',
    ),
  },
  {
    kinds: ['itemised_bill'],
    paper: phrases(
      '(?:itemi[sz]ed|detailed|break-? ?up|item-?wise|line-?wise|head-?wise)(?: final| hospital)? bill|bill break-? ?(?:up|down)',
    ),
    thing: phrases('break-? ?up'),
  },
  { kinds: ['final_bill', 'itemised_bill'], thing: phrases('(?:final|hospital|main) bill') },
  {
    kinds: ['payment_receipt'],
    paper: phrases(
      '(?:payment|money|cash|paid|premium|advance|deposit|renewal) receipts?|proof of payment|payment proof',
    ),
    thing: phrases('(?<!(?:courier|postal|on|in|after) )receipts?(?! of)'),
  },
  { kinds: ['cancelled_cheque'], paper: phrases('cancell?ed che(?:que|ck)|cheque leaf') },
  {
    kinds: ['id_proof'],
    paper: phrases('(?:id|identity) (?:proof|card)|photo id|proof of identity|(?:aadhaa?r|pan) (?:card|copy)'),
    thing: phrases('kyc|aadhaa?r|passport|voter id'),
  },
  { kinds: ['claim_form'], thing: phrases('claim form') },
  { kinds: ['preauth_form'], thing: phrases('pre-? ?auth* (?:request )?form') },
  {
    kinds: ['denial_letter'],
    thing: phrases('(?:denial|rejection|repudiation) letter(?=\\W{1,3}(?:(?:is|copy) )?(?:enclosed|attached|annexed))'),
  },
];

/** How drafts name each kind of document. One with no entry above goes by the names that labels use. */
export const DOCUMENT_NAMES: DocumentName[] = [
  ...idsOf(DOCUMENT_KINDS)
    .filter((kind) => !IN_PROSE.some(({ kinds }) => kinds.includes(kind)))
    .map((kind): DocumentName => ({ kinds: [kind], thing: phrases(`${anyOf(...plainNamesOf(kind))}s?`) })),
  ...IN_PROSE,
];
