import type { PayerRecord } from '@shared/api/history';
import { citedIn, doubtedIn, MAX_CITED_CHARACTERS, MAX_CITED_LINES } from '@shared/appeals/critic/tracing/cited-lines';
import type { Draft } from '@shared/appeals/letter/draft';
import { nextRung } from '@shared/appeals/letter/rung';
import { denialOf } from '@shared/history/lesson';
import { withoutPatient } from '@shared/privacy/redact';
import type { Reason } from '@shared/vocabulary/reasons';
import { useDeferredValue, useMemo } from 'react';
import type { Edits } from '../../worker/store/shelves';
import type { LivingCase } from '../desk/living-case';
import { send, useRead } from '../desk/service';
import { type CasePaper, usePapers } from '../papers/use-papers';
import { traceIn } from '../review/backing';
import { learnMeaning } from '../review/panel-meaning';
import { useComposed } from './use-composed';
import { useReview } from './use-review';

/** The papers to enclose: those that the draft cites, and any more that the clerk's own sentences need. */
function papersCited(text: string, composed: Draft, papers: CasePaper[], { claim }: LivingCase): Set<string> {
  const cited = new Set(composed.enclosureIds);
  if (text === composed.text) return cited;
  const own = traceIn(text, papers, claim).filter((sentence) => !composed.text.includes(sentence.text));
  for (const { about, places, kinds = [] } of own.flatMap(({ statements }) => statements)) {
    const named = papers.filter((paper) => paper.kinds.some((kind) => kinds.includes(kind)));
    // "The lab report" could be any of several, and the clerk must say which.
    if (about === 'paper' && named.length > 1) continue;
    const ids = [...places.flatMap(({ paper }) => papers[paper] ?? []), ...named].map(({ id }) => id);
    if (ids[0] && !ids.some((id) => cited.has(id))) cited.add(ids[0]);
  }
  return cited;
}

/** The letter as it stands: composed or typed, the papers that go with it, and the critic's review of the two. */
export function useLetter(file: LivingCase, edits: Edits | undefined, reason: Reason, record: PayerRecord) {
  const { claim, bill, life } = file;
  const papers = usePapers(file);
  const kind = edits?.kind ?? nextRung(life, papers);
  const encloses = edits?.encloses;
  const recalled = useRead('lessons', { payer: claim.payer, ...denialOf(claim) }, ['history']);
  const lessons = recalled.data?.lessons;
  const request = useMemo(() => {
    const enclosures = papers.filter(({ id }) => encloses?.[id] !== false);
    return { kind, claim, reason, enclosures, bill, life, lessons, ...record };
  }, [kind, claim, reason, papers, encloses, bill, life, lessons, record]);
  const { composed, isBehind } = useComposed(request);
  const text = edits?.text ?? composed?.text ?? '';
  const isUntouched = text === composed?.text;

  // A keystroke is shown first, and judged after.
  const judged = useDeferredValue(text);
  const [enclosed, leftOut] = useMemo(() => {
    const cited = composed ? papersCited(judged, composed, request.enclosures, file) : new Set();
    const goes = ({ id }: CasePaper) => encloses?.[id] ?? cited.has(id);
    return [papers.filter(goes), papers.filter((paper) => !goes(paper))];
  }, [judged, composed, request, file, papers, encloses]);
  const review = useReview(file, reason, record, { draft: judged, enclosures: enclosed, isUntouched }, leftOut);

  async function approve(overrideReason?: string) {
    if (!isUntouched) await learnMeaning(() => traceIn(text, enclosed, claim));
    const all = [...enclosed, ...leftOut];
    const sentences = traceIn(text, enclosed, claim);
    // The service sees only the cited lines, so it is told of all that was doubted here.
    const unverified = (review.unverified ?? []).map((words) =>
      withoutPatient(words, claim).slice(0, MAX_CITED_CHARACTERS),
    );
    return send('approveAppeal', {
      ...{ id: file.id, kind, reason, text, isUntouched, overrideReason },
      enclosureIds: enclosed.map(({ id }) => id),
      cited: citedIn([...sentences, ...traceIn(text, all, claim)], all, claim),
      doubted: [...new Set([...doubtedIn(sentences, claim), ...unverified])].slice(0, MAX_CITED_LINES),
    });
  }

  const isSettling = judged !== text || ((isBehind || recalled.isPending) && edits?.text === null);
  return { kind, composed, text, papers, enclosed, review, isSettling, approve };
}
