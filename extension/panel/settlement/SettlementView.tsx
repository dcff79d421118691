import type { Advice } from '@shared/claims/book/advice';
import type { Claim } from '@shared/claims/claim';
import { adviceInFile, noAdviceIn } from '@shared/reading/advice/advice-file';
import { dayOf } from '@shared/text/dates';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { keepFilter } from '../book/book-choices';
import { sheetsOfFile } from '../desk/dropped-table';
import { useGo } from '../desk/navigation';
import { useRead } from '../desk/service';
import { useSession } from '../desk/session';
import { openDropped } from '../desk/text-of-file';
import { Card } from '../parts/Card';
import { FileDrop } from '../parts/FileDrop';
import { Loading } from '../parts/Loaded';
import { Failure } from '../parts/Notice';
import { AdviceCard } from './AdviceCard';

async function readDropped(file: File) {
  const { name } = file;
  const opening = { name, sheets: () => sheetsOfFile(file), contents: () => openDropped(file) };
  const advice = await adviceInFile(opening, dayOf(new Date()));
  if (!advice)
    throw new Error(
      `${noAdviceIn(name).message} Try it on the panel's Claim tab, which also reads letters and other lists.`,
    );
  return { key: crypto.randomUUID(), name, advice };
}

/** Each person's advices, so that their unmatched rows are still there after a look at the register. */
const dropped = new Map<string, { key: string; name: string; advice: Advice }[]>();

const IS_KEPT =
  'These could not be posted at the time. Patients’ names are not kept here: go by the claim number and the UTR.';

/** What earlier advices left, apart from the rows that are on the screen already. */
function KeptRows({ shown }: { shown: Claim[] }) {
  const rows = (useRead('unpostedRows', {}, ['cases']).data ?? []).filter(
    ({ claim }) => !shown.some(({ claimNumber, utr }) => claimNumber === claim.claimNumber && utr === claim.utr),
  );
  if (rows.length === 0) return null;
  return (
    <AdviceCard
      key={rows.map(({ id }) => id).join()}
      title="Left from earlier advices"
      advice={{ claims: rows.map(({ claim }) => claim), leftOut: [], creditPaise: null, notes: [IS_KEPT] }}
      keptIds={rows.map(({ id }) => id)}
    />
  );
}

export function SettlementView() {
  const [go, { person }] = [useGo(), useSession()];
  const [advices, setAdvices] = useState(dropped.get(person.id) ?? []);
  const reading = useMutation({
    async mutationFn(files: File[]) {
      const read = await Promise.allSettled(files.map(readDropped));
      const fresh = read.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
      const all = [...fresh, ...advices.filter(({ name }) => !fresh.some((one) => one.name === name))];
      dropped.set(person.id, all);
      setAdvices(all);
      const faults = read.flatMap((one) => (one.status === 'rejected' ? one.reason.message : []));
      if (faults.length > 0) throw new Error(faults.join(' '));
    },
    meta: { showsOwnError: true },
  });
  function showShort(utr: string) {
    keepFilter(person.id, 'register', { search: utr, money: 'short' });
    go({ tab: 'register' });
  }
  return (
    <div className="stack settlement">
      <Card title="Post a settlement advice">
        <p className="muted">
          A saved page, a PDF, a CSV file or a workbook. Nothing is posted until you have seen it.
        </p>
        <FileDrop what="an advice" multiple onFiles={reading.mutate} />
        {reading.isPending && <Loading>Reading the advice…</Loading>}
        <Failure error={reading.error} />
      </Card>
      {advices.map(({ key, name, advice }) => (
        <AdviceCard key={key} title={name} advice={advice} onShowShort={showShort} />
      ))}
      <KeptRows shown={advices.flatMap(({ advice }) => advice.claims)} />
    </div>
  );
}
