import { oneLine } from '@shared/text/phrases';
import { findDiagnosisGroup } from '@shared/vocabulary/diagnoses';
import { findPayer } from '@shared/vocabulary/payers';
import { findTpa } from '@shared/vocabulary/tpas';
import { type Detail, detailCaptioned } from '../page/detail-captions';
import { kindsNamed } from '../page/kinds-named';
import { isElement, NOT_PROSE, SEPARATOR } from '../page/page-text';
import type { Stated } from './form-details';
import type { Layout } from './layout';

const MAX_NODES = 250;
const MAX_LINE = 400;
const MAX_NAME_WORDS = 10;
const MAX_DIAGNOSIS_WORDS = 6;
/** Where other claims and other insurers are named. */
const ELSEWHERE = 'nav, aside, marquee, ul, ol, [hidden], [role=navigation], [role=listbox], [role=alert]';
const IN_SUMMARIES: Detail[] = [
  'claimNumber',
  'policyNumber',
  'ipNumber',
  'patientName',
  'insuredName',
  'diagnosis',
  'admitted',
  'discharged',
];
const ADVICE = /\b(?:claims|cases|for|if|must|need\w*|new|notice)\b/i;

/** The phrases, logos and hidden values that come before the first upload. */
function phrasesBefore(end: Node | undefined): string[] {
  const skips = (node: Node) => isElement(node) && (NOT_PROSE.test(node.tagName) || node.matches(ELSEWHERE));
  const lines: (string | null)[] = [];
  let budget = MAX_NODES;
  const visit = (node: Node) => {
    if (node === end) budget = 0;
    if (budget-- <= 0 || skips(node)) return;
    if (!isElement(node)) lines.push(node.nodeType === Node.TEXT_NODE ? node.nodeValue : null);
    else if (node.tagName === 'IMG') lines.push(node.getAttribute('alt'));
    else if (node.matches('input[type=hidden]')) lines.push(node.getAttribute('value'));
    for (let child = node.firstChild; child && budget > 0; child = child.nextSibling) visit(child);
  };
  if (document.body) visit(document.body);
  return lines.flatMap((line) => (line && line.length <= MAX_LINE ? oneLine(line).split(SEPARATOR) : []));
}

/** The phrase that names one, unless another phrase names another. */
function theOne(phrases: string[], maxWords: number, find: (text: string) => string | null): string | undefined {
  const naming = phrases.filter((phrase) => phrase && phrase.split(' ').length <= maxWords && find(phrase));
  return new Set(naming.map(find)).size === 1 ? naming[0] : undefined;
}

/** The later parts of a summary line: "Ravi Rao · Claim no: 12 · DOA: 3/12/2026". */
const captionedIn = (phrases: string[]) =>
  phrases.flatMap((phrase) => {
    const [detail, value] = [detailCaptioned(phrase), oneLine(phrase.slice(phrase.indexOf(':') + 1))];
    return detail && IN_SUMMARIES.includes(detail) && phrase.includes(':') && value ? [[detail, value]] : [];
  });

function read({ slots, sources }: Layout): Stated {
  const lacks = (one: Detail) =>
    !sources.some(({ detail }) => detail === one || (one === 'diagnosis' && detail === 'provisional'));
  const phrases = phrasesBefore(slots[0]?.row);
  const plain = () => phrases.filter((phrase) => !ADVICE.test(phrase) && kindsNamed(phrase).length === 0);
  const found = Object.entries({
    payer: lacks('payer') && theOne(phrases, MAX_NAME_WORDS, findPayer),
    tpa: lacks('tpa') && theOne(phrases, MAX_NAME_WORDS, findTpa),
    diagnosis: lacks('diagnosis') && theOne(plain(), MAX_DIAGNOSIS_WORDS, findDiagnosisGroup),
  });
  return Object.fromEntries([...captionedIn(phrases).toReversed(), ...found.filter(([, words]) => words)]);
}

const byLayout = new WeakMap<Layout, Stated>();

/** What a form gives no caption for, and its masthead or summary line still says: "Star Health · Dengue fever". */
export function readOpening(layout: Layout): Stated {
  const stated = byLayout.get(layout) ?? read(layout);
  byLayout.set(layout, stated);
  return stated;
}
