import type { Need, Steer } from '../letter/draft';
import { kindName, listOf } from '../letter/paper-names';
import { isFit } from '../passages/choose';
import type { Passage } from '../passages/passage';
import type { Search } from '../passages/search';

/** From this likeness to an example, a sentence is evidence of its kind. */
const MIN_LIKENESS = 0.35;
const MAX_A_LESSON = 2;

export interface Steering {
  /** What won before, each with the id of the lesson that chose it. */
  first: Map<Passage, string>;
  /** What has only lost. */
  barred: Set<Passage>;
  /** The papers that won before, and are not on file. */
  needs: Need[];
}

/** The passages of a lesson's kind, the most alike first. With no examples, it speaks of whole papers. */
async function evidenceOf({ paperKinds, examples }: Steer, among: Passage[], search: Search): Promise<Passage[]> {
  const inPapers = among.filter(
    ({ paper }) => paperKinds.length === 0 || paper.kinds.some((kind) => paperKinds.includes(kind)),
  );
  if (examples.length === 0) return paperKinds.length > 0 ? inPapers : [];
  const alike: { passage: Passage; likeness: number }[] = [];
  for (const passage of inPapers) alike.push({ passage, likeness: await search.likeness(passage, examples) });
  return alike
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ passage }) => passage);
}

/** What past appeals say of this patient's passages. */
export async function steer(steers: Steer[], among: Passage[], search: Search): Promise<Steering> {
  const steering: Steering = { first: new Map(), barred: new Set(), needs: [] };
  const quotable = among.filter((passage) => passage.sort !== 'wording' && isFit(passage));
  for (const lesson of steers.filter(({ result }) => result === 'won')) {
    const found = await evidenceOf(lesson, quotable, search);
    for (const passage of found.slice(0, MAX_A_LESSON))
      if (!steering.first.has(passage)) steering.first.set(passage, lesson.id);
    const isHeld = among.some(({ paper }) => paper.kinds.some((kind) => lesson.paperKinds.includes(kind)));
    if (!isHeld && lesson.paperKinds.length > 0)
      steering.needs.push({
        what: `the ${listOf(lesson.paperKinds.map(kindName))}`,
        from: 'records',
        lessonId: lesson.id,
      });
  }
  for (const lesson of steers.filter(({ result }) => result === 'lost'))
    for (const passage of await evidenceOf(lesson, quotable, search))
      if (!steering.first.has(passage)) steering.barred.add(passage);
  return steering;
}
