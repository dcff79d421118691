import type { DraftRequest } from '@shared/appeals/letter/draft';
import { BLANK_CLAIM, type Claim } from '@shared/claims/claim';
import { enclosureOf } from '@shared/documents/enclosure-of';
import { factsOn } from '@shared/documents/facts/fact';
import type { Reason } from '@shared/vocabulary/reasons';
import { type Facts, linesOf } from './facts';
import { CASES } from './full-disputes';

/** A denial or a query with its labels. Its papers are given whole, or as `SET/ID` of the critic's cases. */
interface Teaching extends Facts {
  papers: string[] | string;
  reason?: Reason;
  denialText?: string;
  questions?: string[];
}

function criticsCase(name: string) {
  const [set, id] = name.split('/');
  const { reason, denialText, documents } = linesOf(`eval/cases/review-in-full/${set}/cases.jsonl`).find(
    (each) => each.id === id,
  );
  return { reason, denialText, papers: documents.map(({ text }: { text: string }) => text) };
}

function requestOf({ questions, ...given }: Teaching): DraftRequest {
  const {
    papers,
    reason = 'missing_documents',
    denialText = null,
  } = typeof given.papers === 'string' ? criticsCase(given.papers) : given;
  const enclosures = (papers as string[]).map((text, at) => {
    const pages = text.split('\f');
    return { ...enclosureOf({ id: `${at}`, name: 'scan.pdf', source: 'dropped', state: 'read', pages }), pages };
  });
  const facts = enclosures.flatMap((enclosure) => enclosure.facts);
  const claim: Claim = {
    ...BLANK_CLAIM,
    status: questions ? 'query' : 'denied',
    reasons: [reason],
    denialText,
    questions: questions?.map((text, at) => ({ number: `${at + 1}`, text })) ?? [],
    admittedOn: factsOn(facts, 'admitted_on')[0]?.value ?? null,
    dischargedOn: factsOn(facts, 'discharged_on')[0]?.value ?? null,
  };
  const kind = questions ? 'query_reply' : 'reconsideration';
  return {
    kind,
    claim: questions ? { ...claim, reasons: [] } : claim,
    reason: questions ? 'missing_documents' : reason,
    enclosures,
    precedents: [],
    bulletins: [],
  };
}

/** Disputes that the ranker is fitted to, and never scored on. */
export const readTeaching = (): [DraftRequest, Facts][] =>
  linesOf(`${CASES}/teaching.jsonl`).map((teaching) => [requestOf(teaching), teaching]);
