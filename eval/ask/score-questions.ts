import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { bookQuestion } from '@shared/ask/book-question';
import { describeRequest } from '@shared/ask/describe';
import type { Desk, Request } from '@shared/ask/request';
import { understand } from '@shared/ask/understand';
import { groupBy } from '@shared/group-by';
import * as z from 'zod';
import { askBook } from '../../backend/desk/ask/ask-book';
import { addEvents } from '../../backend/desk/cases/add-events';
import { loadCases } from '../../backend/desk/cases/find-case';
import { batchesOf } from '../../backend/platform/database/batches';
import { readJsonLines } from '../../backend/platform/json-lines';
import { addPerson } from '../../backend/platform/people/people';
import { openService } from '../../backend/server/service/service';
import { dice } from '../triage/dice';
import { figureOf, fits, groupOf, type Label, label, type Owned } from './label';
import { type Named, variedClaim } from './varied-desk';

const TODAY = '2026-12-31';
const NOW = new Date(`${TODAY}T15:00+05:30`);
const question = z.looseObject({
  question: z.string(),
  answerable: z.boolean(),
  alsoAccept: z.array(z.looseObject({})).nullish(),
});
const SUM_OF = {
  owedAmount: 'owed',
  unsentAmount: 'owed',
  taxWithheld: 'tax',
  receivedAmount: 'received',
  claimedAmount: 'billed',
  approvedAmount: 'approved',
  cutAfterApproval: 'short',
};

/** The label, and each other reading that it accepts. */
function readingsOf(line: z.output<typeof question>): Label[] {
  return [{}, ...(line.alsoAccept ?? [])].map((changes) => {
    const changed = JSON.parse(JSON.stringify({ ...line, filters: line.filters ?? {} }));
    for (const [key, value] of Object.entries(changes)) {
      const [first = '', inner] = key.split('.');
      const outer = first in changed ? changed : changed.filters;
      const [holder, name] = inner ? [outer[first], inner] : [outer, first];
      if (value === null) delete holder[name];
      else holder[name] = value;
    }
    return label.parse(changed);
  });
}

type Answer = Awaited<ReturnType<typeof askBook>>;

/** Whether the reply shows what the label asks for: the same claims, or the same total, groups or leaders. */
function shows(request: Request, answer: Answer | null, wanted: Label, cases: Owned[]): boolean {
  const { kind, measure, groupBy: by, limit, sort } = wanted;
  const { claimNumber, period, ...filters } = wanted.filters ?? {};
  if (kind === 'claim')
    return (
      (request.intent === 'find_claim' ? request.claimNumber : 'search' in request && request.search) === claimNumber
    );
  if (kind === 'wins') {
    if (request.intent !== 'what_wins' && !(request.intent === 'appeals' && request.figure !== 'lost')) return false;
    const got = (['payer', 'reason', 'diagnosisGroup'] as const).flatMap((name) =>
      request[name] ? [[name, [request[name]]]] : [],
    );
    const days = request.intent === 'appeals' ? [request.from, request.to] : [undefined, undefined];
    return (
      isDeepStrictEqual(Object.fromEntries(got), filters) &&
      isDeepStrictEqual(days, [period?.from ?? undefined, period?.to ?? undefined])
    );
  }
  if (request.intent !== 'book' || !answer || (by && request.by !== by)) return false;
  if (kind === 'sum' && request.sum !== SUM_OF[measure as keyof typeof SUM_OF]) return false;
  const fitting = cases.filter((found) => fits(found, wanted, TODAY, NOW.getTime()));
  const totalOf = (some: Owned[], name = measure) =>
    name
      ? Math.round(some.reduce((sum, found) => sum + (figureOf(found, name, wanted, TODAY) ?? 0), 0) * 100)
      : some.length;
  const leaders = (values: number[]) =>
    values.toSorted((one, other) => (sort?.endsWith('asc') ? one - other : other - one)).slice(0, limit ?? undefined);
  if (by) {
    const expected = [...groupBy(fitting, (found) => groupOf(found, by, TODAY)).values()]
      .map((some) => totalOf(some))
      .filter(Boolean);
    const got = answer.groups
      .slice(0, request.limit)
      .map(({ paise, claims }) => (measure ? paise : claims))
      .filter(Boolean);
    return isDeepStrictEqual(sort ? got.slice(0, limit ?? undefined) : leaders(got), leaders(expected));
  }
  if (kind === 'sum') return answer.paise === totalOf(fitting);
  const shown = answer.lines
    .slice(0, request.limit)
    .flatMap(({ caseId }) => fitting.find(({ id }) => id === caseId) ?? []);
  const field = sort?.split(' ')[0];
  const values = (some: Owned[]) => some.map((found) => totalOf([found], field));
  if (request.by && kind === 'list') return false;
  if (
    field &&
    !isDeepStrictEqual(
      values(shown.slice(0, limit ?? undefined)),
      leaders(values(fitting)).slice(0, limit ?? shown.length),
    )
  )
    return false;
  return (
    Boolean(field && limit) ||
    (answer.claims === fitting.length && shown.length === answer.lines.slice(0, request.limit).length)
  );
}

/** Puts each question to a real ledger of synthetic claims, and compares the reply with the label, worked from the events. */
export async function scoreQuestions(files: string[], size: number) {
  const lines = [];
  for (const file of files)
    lines.push(...(await readJsonLines(file, question)).map((line) => ({ ...line, file, readings: readingsOf(line) })));
  const filters = lines.flatMap(({ readings }) => readings.map((reading) => reading.filters ?? {}));
  const namedAs = (field: keyof Named | 'notPayer', ...more: (string | null)[]) => [
    ...new Set([...filters.flatMap((one) => one[field] ?? []), ...more]),
  ];
  const named = {
    payer: namedAs('payer', 'acko', ...namedAs('notPayer')),
    tpa: namedAs('tpa', 'genins', null),
    diagnosisGroup: namedAs('diagnosisGroup', 'other'),
    reason: namedAs('reason', 'other'),
  } as Named;
  const owners = [...new Set(['@me', 'Kavitha', 'Imran', ...filters.flatMap(({ owner }) => owner ?? [])])];

  const data = mkdtempSync(join(tmpdir(), 'claimshield-ask-'));
  const { ledger, operator, close } = await openService({ data, env: {}, memory: 'off', now: () => NOW });
  try {
    const { db } = ledger;
    const staff: Desk['staff'] = [];
    for (const [at, owner] of owners.entries()) {
      const details = { username: `clerk${at}`, name: owner === '@me' ? 'Tester' : owner, desk: operator.desk };
      staff.push(await ledger.write(operator, (change) => addPerson(change, { ...details, roles: ['clerk'] }, '')));
    }
    const desk = { today: TODAY, me: staff[0]?.id ?? '', staff };
    const { between } = dice(1);
    const below = (count: number) => between(0, count - 1);
    const arrivals = Array.from({ length: size }, (_, n) => variedClaim(`SYN${n}`, named, below, TODAY, NOW.getTime()));
    const arrived = await ledger.write(operator, (change) => addEvents(change, arrivals.flat()));
    const cases: Owned[] = [];
    for (const ids of batchesOf([...new Set(arrived.flatMap(({ caseId }) => caseId ?? []))]))
      for (const found of await loadCases(db, operator.desk, ids))
        cases.push({ ...found, owner: owners[below(owners.length + 1)] ?? null });
    for (const [owner, own] of groupBy(cases, ({ owner }) => owner))
      await db
        .updateTable('work')
        .set({ owner_id: staff[owners.indexOf(owner ?? '')]?.id ?? null })
        .where(
          'case_id',
          'in',
          own.map(({ id }) => id),
        )
        .execute();

    const results = [];
    for (const { file, question, answerable, readings } of lines) {
      const { unused, ...request } = understand(question, desk);
      const answer =
        request.intent === 'book' ? await askBook(db, operator.desk, bookQuestion.parse(request), NOW) : null;
      const declines = unused.length > 0 || request.intent === 'cannot';
      const isRight = answerable && !declines && readings.some((reading) => shows(request, answer, reading, cases));
      const verdict = declines ? 'declined' : isRight ? 'right' : 'wrong';
      // With no claim to find, a wrong reading could pass, so a person should compare the two.
      results.push({
        file,
        question,
        answerable,
        verdict,
        unused,
        isEmpty: answer?.claims === 0,
        understood: describeRequest(request, desk),
        label: readings[0],
      });
    }
    return results;
  } finally {
    await close();
    rmSync(data, { recursive: true, force: true });
  }
}
