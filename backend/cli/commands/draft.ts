import { composeDraft, isWorthEncoding } from '@shared/appeals/compose-draft';
import type { Draft, Steer } from '@shared/appeals/letter/draft';
import { findGaps } from '@shared/appeals/letter/gaps';
import { frameLetter, letterText } from '@shared/appeals/letter/letter';
import { nextRung } from '@shared/appeals/letter/rung';
import { proofCountOf } from '@shared/history/lesson';
import { InputError } from '@shared/input-error';
import { dayOf } from '@shared/text/dates';
import { rupeesOf } from '@shared/text/rupees';
import { examplesOfDesk } from '../../desk/examples/examples';
import { judgeDraftOfCase } from '../../desk/letters/judge-draft';
import { lessonsForClaim } from '../../memory/history/recall-lessons';
import { catchUp } from '../../memory/outbox/outbox';
import { recall } from '../../memory/records/recall';
import { findDesk } from '../../platform/people/desks';
import { withDataFolder } from '../../server/service/open-data-folder';
import { lifeOfDispute, readDispute } from '../reading/read-dispute';
import { commandEncoder } from '../reading/with-grounds';
import { type Options, print } from '../terminal/options';

/** The public format has one entry for each line, where a letter answers the lines of one rule together. */
const publicPoints = ({ points }: Draft) =>
  points.flatMap(({ number, payerSays, lines, needs }) =>
    (lines.length > 0 ? lines : [{ item: null, paise: null }]).map(({ item, paise }) => ({
      number,
      payerSays,
      item,
      needs,
      amount: rupeesOf(paise),
      answered: needs.length === 0,
    })),
  );

const publicSteer = ({ use, about, like, lessons }: Steer) => ({
  use,
  about,
  like: like ?? null,
  proofCount: proofCountOf(lessons),
  offeredCount: lessons.length,
});

export async function draft(decision: string, papers: string[], options: Options & { desk?: string }): Promise<void> {
  await withDataFolder({ ...options, memory: 'attach' }, async (folder) => {
    const { ledger, operator } = folder;
    const dispute = await readDispute(decision, papers, await examplesOfDesk(ledger.db, operator.desk));
    const { enclosures, leftOut } = dispute;
    const on = dayOf(ledger.now());
    const { life, claim, bill } = await lifeOfDispute(folder, dispute);
    if (claim.status !== 'denied' && claim.status !== 'partly_paid' && claim.status !== 'query')
      throw new InputError(`${decision}: holds no denial, cut or query to answer.`);
    const { payer } = claim;
    const kind = nextRung(life, enclosures);
    const reason = claim.reasons[0] ?? (claim.status === 'query' ? 'missing_documents' : 'other');
    const record = payer
      ? await recall(ledger, operator.desk, { ...claim, payer, reason }, on)
      : { precedents: [], bulletins: [] };
    if (!(await catchUp(folder))) await folder.memory.close();
    const { memory, lessons } = await lessonsForClaim(folder, operator.desk, claim, on);
    const composed = await composeDraft(
      { kind, claim, reason, enclosures, life, bill, lessons, ...record },
      isWorthEncoding(dispute) ? await commandEncoder() : null,
    );
    const sent = enclosures.filter(({ id }) => composed.enclosureIds.includes(id));
    const letterhead = await findDesk(ledger.db, operator.desk);
    const letter = letterText(frameLetter({ kind, body: composed.text, claim, enclosures: sent, letterhead, on }));
    const review =
      payer &&
      (await judgeDraftOfCase(
        folder,
        operator.desk,
        { ...claim, payer },
        { on, reason, draft: composed.text, isUntouched: true, enclosures },
      ));
    const notes = [composed.advice.why ?? [], composed.basis, leftOut, review?.summary ?? []].flat();
    const result = {
      letter,
      kind,
      notes,
      memory,
      lessons: composed.steers.map(publicSteer),
      contestedAmount: rupeesOf(composed.contestedPaise),
      advice: composed.advice.action,
      points: publicPoints(composed),
      gaps: findGaps(letter).map(({ need }) => need),
      verdict: review?.verdict ?? 'needs_review',
    };
    print(options, result, () => [letter, ...notes.map((note) => `Note: ${note}`)].join('\n'));
  });
}
