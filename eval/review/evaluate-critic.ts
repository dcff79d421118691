import { corpusFolders, isAdversarial, loadSet } from './labelled-set';
import { isRight, type Judged, score } from './score';
import { judgeSet, SYSTEMS } from './systems';

const COLUMNS = ['Right verdicts', 'With findings', 'Wrong approvals', 'Wrong vetoes', 'Sent to review'];
const NAME_WIDTH = 28;
const COLUMN_WIDTH = 17;

const row = (name: string, cells: string[]) =>
  name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('');
const share = (count: number, of: number) => `${count}/${of} ${of > 0 ? Math.floor((100 * count) / of) : 0}%`;

function cellsOf(judged: Judged[]): string[] {
  const { drafts, rightVerdicts, rightInFull, wrongApprovals, wrongVetoes, sound, sentToReview, approvable } =
    score(judged);
  return [
    share(rightVerdicts, drafts),
    share(rightInFull, drafts),
    String(wrongApprovals),
    share(wrongVetoes, sound),
    share(sentToReview, approvable),
  ];
}

function describeMiss({ set, label, answer }: Judged): string {
  const wanted = [label.verdict, label.code, ...(label.missing ?? [])].filter(Boolean).join(' ');
  const given = [answer.verdict, ...answer.findings.map(({ code }) => code), ...answer.missing].join(' ');
  return `  ${set}/${label.id}: wanted ${wanted}; gave ${given}. ${label.why}`;
}

/** A baseline misses hundreds, so its misses are listed by id alone. */
function listMisses(name: string, judged: Judged[]): string {
  const misses = judged.filter((each) => !isRight(each));
  const lines = name.startsWith('ClaimShield')
    ? misses.map(describeMiss)
    : [`  ${misses.map(({ set, label }) => `${set}/${label.id}`).join(' ')}`];
  return [`\nMisses of ${name}: ${misses.length}`, ...lines].join('\n');
}

const KINDS: [string, (judged: Judged) => boolean][] = [
  ['Ordinary drafts', ({ label }) => !isAdversarial(label)],
  ['Adversarial drafts', ({ label }) => isAdversarial(label)],
  ['All drafts', () => true],
];

/** Runs the same backdated drafts through each system and prints the report. Hindsight is used if `HINDSIGHT_URL` is set. */
export async function evaluateCritic(folders?: string[]): Promise<void> {
  const sets = await Promise.all((folders ?? (await corpusFolders())).map(loadSet));
  const results = new Map<string, Judged[]>();
  for (const system of SYSTEMS.filter(({ usesHindsight }) => !usesHindsight || process.env.HINDSIGHT_URL)) {
    const judged: Judged[] = [];
    for (const set of sets) judged.push(...(await judgeSet(system, set)));
    results.set(system.name, judged);
  }

  console.log(`The critic, on synthetic, model-labelled drafts (${sets.map(({ name }) => name).join(', ')}).`);
  if (!folders)
    console.log('It was tuned on most of these cases. Its score on unseen ones is in docs/evaluation/judging.md.');
  if (!process.env.HINDSIGHT_URL) console.log('ClaimShield with Hindsight was not run: HINDSIGHT_URL is not set.');
  for (const [kind, belongs] of KINDS) {
    console.log(`\n${row(kind, COLUMNS)}`);
    for (const [name, judged] of results) console.log(row(name, cellsOf(judged.filter(belongs))));
  }
  for (const [name, judged] of results) console.log(listMisses(name, judged));
}
