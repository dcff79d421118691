import type { BookQuestion, Sum } from '@shared/ask/book-question';
import { nameOfSum } from '@shared/ask/describe';
import { type BookLine, showCell } from '@shared/claims/book/book-line';
import { counted, dotted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { useState } from 'react';
import { useGo } from '../desk/navigation';
import { useAsk } from '../desk/service';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { Pages } from '../work/Pages';

const SHOWN = 5;

function Line({ line, sum, showsDue }: { line: BookLine; sum: Sum; showsDue: boolean }) {
  const go = useGo();
  const when = showsDue
    ? line.dueOn && `due ${showCell(line, 'dueOn')}`
    : line.age !== null && counted(line.age, 'day');
  const details = [showCell(line, 'payer'), line.patient && line.claimNumber, showCell(line, 'state'), when];
  return (
    <button type="button" className="pick stack tight" onClick={() => go({ caseId: line.caseId })}>
      <span className="row">
        <strong className="grow">{line.patient ?? line.claimNumber}</strong>
        {line[sum] !== null && (
          <span>{`${showCell(line, sum)} ${sum === 'tax' ? 'TDS' : nameOfSum(sum).toLowerCase()}`}</span>
        )}
      </span>
      <span className="muted">{dotted(...details)}</span>
    </button>
  );
}

/** A count and a sum from the register, with the groups or the claims that make them up. */
export function FromTheBook({ asked }: { asked: BookQuestion }) {
  const [offset, setOffset] = useState(0);
  const { sum, by, limit, show } = asked;
  const query = useAsk('askBook', { ...asked, offset, limit: limit ?? SHOWN }, ['cases']);
  return (
    <Loaded query={query}>
      {({ claims, paise, unknown, undated, groups, lines }) => (
        <>
          <p>
            <strong>
              {sum
                ? `${nameOfSum(sum)}: ${formatRupees(paise)}, on ${counted(claims, 'claim')}`
                : counted(claims, 'claim')}
            </strong>
            {limit !== undefined && (by ? groups.length : claims) > limit && ` in all. The first ${limit}:`}
          </p>
          {sum && unknown > 0 && (
            <Notice tone="warn">{`Left out of the sum, as theirs is not known: ${counted(unknown, 'claim')}.`}</Notice>
          )}
          {undated > 0 && (
            <Notice tone="warn">{`Left out, as the payment has no date: ${counted(undated, 'claim')}.`}</Notice>
          )}
          {asked.statuses && asked.dated?.decided && (
            <Notice tone="warn">
              Only claims that still stand so. One that has since been answered, won or paid is left out.
            </Notice>
          )}
          {!by && asked.dated?.paid?.from && (
            <p className="muted">The total is the period's. A row shows all that its claim has had.</p>
          )}
          <ul className="list">
            {by
              ? groups.slice(0, limit).map((group) => (
                  <li key={group.name} className="row">
                    <span className="grow">{group.name}</span>
                    <span className="muted">{counted(group.claims, 'claim')}</span>
                    {sum && <span className="amount">{formatRupees(group.paise)}</span>}
                  </li>
                ))
              : lines.map((line) => (
                  <li key={line.caseId}>
                    <Line
                      line={line}
                      sum={sum ?? asked.amount?.of ?? 'billed'}
                      showsDue={asked.sort === 'dueOn' && show !== 'closed'}
                    />
                  </li>
                ))}
          </ul>
          {!by && limit === undefined && <Pages total={claims} size={SHOWN} offset={offset} onTurn={setOffset} />}
        </>
      )}
    </Loaded>
  );
}
