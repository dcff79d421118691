import { hasWon } from '../../claims/outcome';
import { isOfAnotherStay } from '../../documents/another-stay';
import { separates, weighEvidence } from '../../history/evidence';
import type { Lesson } from '../../history/lesson';
import type { DraftRequest, Steer } from '../letter/draft';
import { kindName } from '../letter/paper-names';
import type { Search } from '../passages/search';
import { type Advised, weighSentences } from './weigh-sentences';

/** Of the papers that are lacking, only the one that best tells wins from losses is asked for. */
function weighPapers(lessons: Lesson[], { claim, enclosures }: DraftRequest): Advised[] {
  const held = enclosures.flatMap((paper) => (isOfAnotherStay(paper, claim) ? [] : paper.kinds));
  const telling = weighEvidence(lessons.map(({ result, papers }) => ({ result, documents: papers })))
    .filter(separates)
    .flatMap(({ kind }): Advised | [] => {
      const sent = lessons.filter(({ papers }) => papers.includes(kind));
      // A paper that has won for one illness alone, such as an NS1 report, may not exist for another.
      const illnesses = new Set(sent.filter(hasWon).map(({ diagnosisGroup }) => diagnosisGroup));
      if (illnesses.size === 1 && !illnesses.has(claim.diagnosisGroup)) return [];
      return { use: held.includes(kind) ? 'enclose' : 'fetch', about: kindName(kind), lessons: sent };
    });
  const first = telling.find(({ use }) => use === 'fetch');
  return telling.filter((advised) => advised.use === 'enclose' || advised === first);
}

/** What separates this payer's wins from its losses on each ground, in terms of this patient's papers. */
export async function weighLessons(request: DraftRequest, search: Search): Promise<Steer[]> {
  const lessons = (request.lessons ?? []).filter(
    ({ state, claimNumber }) => state !== 'retired' && claimNumber !== request.claim.claimNumber,
  );
  const steers: Steer[] = [];
  for (const reason of new Set(lessons.map((lesson) => lesson.reason))) {
    const own = lessons.filter((lesson) => lesson.reason === reason);
    for (const advised of [...(await weighSentences(own, search)), ...weighPapers(own, request)])
      steers.push({ ...advised, reason, id: `${steers.length}` });
  }
  return steers;
}
