import { diagnosesOf, type Scope } from '../../claims/scope';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { idsOf } from '../../vocabulary/catalogue';
import { CLAIM_TYPES } from '../../vocabulary/claim-terms';
import { findPayers } from '../../vocabulary/payers';
import { findTpas } from '../../vocabulary/tpas';
import type { Terms } from '../rule';
import { hidesCondition } from './doubts';
import type { Period } from './figures';
import { readClause, type Said } from './read-clause';
import { type Statement, statementsOf } from './statements';

/** One thing that a circular asks or lifts, for a supervisor to confirm. */
export interface Part extends Terms {
  /** The sentences that were not wholly understood. What depends on them is left blank. */
  unread: string[];
  /** It takes back an earlier circular, and does not say what that one asked for. */
  withdraws?: true;
}

type Read = Said & { quote: string; words: string };

/** A circular is a page or two. What lies beyond is not read. */
const MAX_CHARACTERS = 20_000;
const SUBJECT = /^(?:sub(?:ject)?|re)\b ?[:.-]/;
const REFERS_BACK = phrases(
  'such|these|those|also|in addition|additionally|the same|they|them|this|instead|^(?:must|shall)',
);
const FOR_ALL = phrases(
  '(?:all|any|every) (?:other )?(?:diagnos|ailment|illness)*|all other|(?:irrespective|regardless) of (?:the )?diagnosis',
);
const AT_ONCE = phrases('immediate*|forthwith|henceforth|at once|date of (?:this|issue)|from today');
const ONE_OF = phrases('any one|one of|any of|either');

const isTerm = ({ force }: Said) => force === 'asks' || force === 'lifts';
const namesClaims = ({ scope }: Said) => Object.keys(scope).length > 0;
const needsOf = ({ papers, choice, bounds }: Said) => [...papers, ...choice, ...bounds.map(({ measure }) => measure)];

/** The items of a list join the clause that introduces them. One with conditions of its own stands apart. */
function readStatement({ quote, words, items }: Statement): Read[] {
  const hasList = items.some((item) => /PAPER=|HOURS=/.test(item.words));
  if (!hasList) return [{ ...readClause([words, ...items.map((item) => item.words)].join(' , ')), quote, words }];
  const head = { ...readClause(words, true), quote, words };
  const apart: Read[] = [];
  const isChoice = ONE_OF.test(words) || items.some((item) => /\bor$/.test(item.words));
  for (const item of items) {
    const said = readClause(
      `must ${item.words.replace(/\bor$/, '').replace(/^(?!for |PAPER)([^:]*?)(?: {2}|:| - )(?=.*PAPER)/, 'for $1: ')}`,
    );
    if (namesClaims(said) || said.hidesCondition || said.force !== 'asks' || (said.choice.length > 0 && !isChoice)) {
      const force = said.force === 'asks' ? head.force : said.force;
      const isUnknown = needsOf(said).length === 0 && !item.quote.includes('  ');
      head.hidesPaper ||= isUnknown;
      apart.push({
        ...{ ...said, force, quote: item.quote, words: item.words },
        scope: { ...head.scope, ...said.scope },
        period: { ...head.period, ...said.period },
        hidesCondition: head.hidesCondition || said.hidesCondition || isChoice,
      });
    } else {
      head[isChoice ? 'choice' : 'papers'].push(...said.papers, ...said.choice);
      head.bounds.push(...said.bounds);
      head.hidesPaper ||= said.hidesPaper;
    }
  }
  if (head.hidesPaper) head.quote = [quote, ...items.map((item) => item.quote)].join(' ');
  if (head.hidesPaper && isChoice) head.choice = [];
  return [head, ...apart];
}

/** Takes the claims that a sentence spares out of a term. `false` when that cannot be said as a scope. */
function spare(scope: Scope, spared: Said): boolean {
  const { claimType, stages, diagnosisGroup, minPaise, maxPaise, measures } = spared.scope;
  const isOutside =
    (claimType && scope.claimType && claimType !== scope.claimType) ||
    stages?.every((stage) => !(scope.stages ?? ['discharge', 'claim']).includes(stage)) ||
    (diagnosisGroup &&
      scope.diagnosisGroup &&
      !diagnosesOf(spared.scope).some((group) => diagnosesOf(scope).includes(group))) ||
    ((minPaise ?? maxPaise) && (scope.minPaise ?? scope.maxPaise)) ||
    (measures && scope.measures);
  if (isOutside) return true;
  if (Object.keys(spared.scope).length > 1 || stages || measures || spared.hidesCondition) return false;
  if (claimType) scope.claimType = idsOf(CLAIM_TYPES).find((other) => other !== claimType);
  if (diagnosisGroup) scope.exceptDiagnoses = [...(scope.exceptDiagnoses ?? []), ...diagnosesOf(spared.scope)];
  if (maxPaise) scope.minPaise = maxPaise + 1;
  else if (minPaise) scope.maxPaise = minPaise - 1;
  return true;
}

/** The insurers, and the TPA, that a term is for. An insurer's mention of a TPA narrows nothing unless claims go through it. */
function firmsOf(text: string, reads: Read[], own: string): Scope[] {
  const [payers, tpas] = [findPayers(own).length > 0 ? findPayers(own) : findPayers(text), findTpas(text)];
  const issuer = reads.find(({ words }) => words.includes('FIRM'))?.quote ?? '';
  const isNarrowed =
    findTpas(issuer).length > 0 ||
    reads.some((read) => read.force !== 'none' && /(?:through|via|by) FIRM/.test(read.words));
  const tpa = isNarrowed || payers.length === 0 ? tpas[0] : undefined;
  const named = tpa ? [...new Set(payers)] : payers.slice(0, 1);
  return (named.length > 0 ? named : [undefined]).map((payer) => ({ ...(payer && { payer }), ...(tpa && { tpa }) }));
}

/** What the sentences around the terms say of all of them. */
function settingOf(reads: Read[], text: string) {
  const covering = reads.filter(({ force }) => force === 'covers');
  const dated = [...covering, ...reads.filter(isTerm).slice(0, 1)].map(({ period }) => period);
  const period: Period = Object.assign({}, ...dated.reverse());
  if (!period.effectiveFrom && AT_ONCE.test(text.toLowerCase())) period.effectiveFrom = findDays(text)[0]?.day;
  return {
    period,
    scope: Object.assign({}, ...covering.map(({ scope }) => scope)) as Scope,
    doubtful: covering.filter((read) => read.hidesCondition && !SUBJECT.test(read.words)),
    subject: reads.find(({ words }) => SUBJECT.test(words)),
  };
}

/** Reads a payer's circular. One that sets nothing that can be read gives one blank part. */
export function readCircular(whole: string): Part[] {
  const text = whole.slice(0, MAX_CHARACTERS);
  const reads = statementsOf(text).flatMap(readStatement);
  for (const read of reads) if (SUBJECT.test(read.words)) read.force = 'covers';
  const setting = settingOf(reads, text);
  const parts = new Map<string, Part>();
  const asked = new Set<string>();
  let earlier: Read | undefined;

  for (const [at, read] of reads.entries()) {
    const inherited = earlier && (REFERS_BACK.test(read.words) || earlier.quote === read.quote) ? earlier : undefined;
    const scope = { ...setting.scope, ...inherited?.scope, ...read.scope };
    const isRepeat = !namesClaims(read) && needsOf(read).every((item) => asked.has(`${read.force} ${item}`));
    if (!isTerm(read) || (isRepeat && (needsOf(read).length > 0 || !read.hidesPaper))) {
      if (read.scope.diagnosisGroup && read.force === 'none' && parts.size === 0) earlier = read;
      continue;
    }
    if (FOR_ALL.test(read.words) || read.scope.exceptDiagnoses) scope.diagnosisGroup = read.scope.diagnosisGroup;
    earlier = { ...read, scope, period: { ...inherited?.period, ...read.period } };
    for (const item of needsOf(read)) asked.add(`${read.force} ${item}`);

    const doubtful = [
      ...(read.hidesCondition ? [read] : []),
      ...setting.doubtful,
      ...(!scope.diagnosisGroup && setting.subject && hidesCondition(setting.subject.words) ? [setting.subject] : []),
      ...reads.slice(at).filter((other) => other.force === 'spares' && !spare(scope, other)),
    ];
    const { datedBy, ...days } = { ...setting.period, ...earlier.period };
    if (datedBy === 'admission') scope.datedBy = datedBy;
    if (`${scope.stages}` === 'discharge,claim') scope.stages = undefined;
    const unread = [...doubtful, ...(read.hidesPaper || datedBy === 'discharge' ? [read] : [])].map(
      ({ quote }) => quote,
    );

    for (const firms of firmsOf(text, reads, read.quote)) {
      const blank: Part = {
        scope: { ...firms, ...scope },
        requires: { allOf: [], anyOf: [], measures: [] },
        ...(datedBy !== 'discharge' && days),
        unread: [],
      };
      const same = JSON.stringify([
        Object.entries(blank.scope)
          .filter(([, value]) => value)
          .sort(),
        days,
        doubtful.length,
      ]);
      const key = read.choice.length > 0 && parts.get(same)?.requires.anyOf.length ? `${same} ${at}` : same;
      const part = parts.get(key) ?? blank;
      parts.set(key, part);
      part.unread = [...new Set([...part.unread, ...unread])];
      if (doubtful.length === 0) add(part, read);
    }
  }
  const found = [...parts.values()].filter(
    ({ requires, lifts, unread }) => lifts || [unread, ...Object.values(requires)].flat().length > 0,
  );
  if (found.length > 0) return found;
  const [firms] = firmsOf(text, reads, '');
  const blank: Part = { scope: { ...firms }, requires: { allOf: [], anyOf: [], measures: [] }, unread: [] };
  const withdrawal = reads.findLast(({ force }) => force === 'withdraws');
  if (!withdrawal) return [blank];
  const diagnosisGroup = [withdrawal, ...reads].find(({ scope }) => scope.diagnosisGroup)?.scope.diagnosisGroup;
  const effectiveFrom = withdrawal.period.effectiveFrom ?? setting.period.effectiveFrom;
  return [{ ...blank, scope: { ...firms, diagnosisGroup }, effectiveFrom, withdraws: true }];
}

function add(part: Part, { force, papers, choice, bounds }: Said): void {
  const { requires } = part;
  if (force === 'lifts') {
    if (papers.length + choice.length > 0) part.lifts = [...new Set([...(part.lifts ?? []), ...papers, ...choice])];
    return;
  }
  requires.allOf = [...new Set([...requires.allOf, ...papers])];
  requires.anyOf.push(...new Set(choice));
  requires.measures.push(...bounds);
}
