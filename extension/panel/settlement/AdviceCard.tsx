import './settlement.css';
import type { AdviceRow, Posted } from '@shared/api/book';
import { type Advice, creditsOf, type Posting, tieOf } from '@shared/claims/book/advice';
import { counted } from '@shared/text/counted';
import { formatDay } from '@shared/text/dates';
import { parseRupees } from '@shared/text/parse-rupees';
import { formatRupees, sumOf } from '@shared/text/rupees';
import { useState } from 'react';
import { send, useAction, useAsk } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { Unmatched } from './Unmatched';

function Tie({ advice }: { advice: Advice }) {
  const [typed, setTyped] = useState('');
  const credit = typed.trim() ? parseRupees(typed) : undefined;
  const { ties, says } =
    credit === null ? { ties: false, says: 'Type the credit as one sum, such as 1,45,000.' } : tieOf(advice, credit);
  return (
    <>
      {creditsOf(advice.claims).map(({ utr, paidOn, rows, receivedPaise, taxPaise }) => (
        <p key={utr}>
          <strong>{formatRupees(receivedPaise)}</strong> for {counted(rows, 'claim')}, after {formatRupees(taxPaise)}{' '}
          TDS
          <span className="muted">{[utr && ` · UTR ${utr}`, paidOn && ` · ${formatDay(paidOn)}`]}</span>
        </p>
      ))}
      <Notice tone={ties ? 'good' : 'warn'} role="status">
        {says}
      </Notice>
      <div className="bank-credit">
        <TextField
          label="Credit on the bank statement"
          inputMode="decimal"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
    </>
  );
}

interface TaxProps {
  rows: AdviceRow[];
  postings: Posted[];
  onChoose(choices: Record<number, AdviceRow>): void;
}

/** Asked once for all the rows that give no TDS, and are a tenth short. */
function IsItTax({ rows, postings, onChoose }: TaxProps) {
  const asked = rows.flatMap((row, at) => {
    const { mayBeTaxPaise = 0, posting } = postings[at] ?? {};
    return mayBeTaxPaise > 0 ? { row, at, posting, mayBeTaxPaise } : [];
  });
  function answer(isTax: boolean) {
    const answered = asked.map(({ row, at, mayBeTaxPaise }) => {
      const taxWithheldPaise = isTax ? mayBeTaxPaise : 0;
      const approvedPaise = (row.claim.receivedPaise ?? 0) + taxWithheldPaise;
      return [at, { ...row, claim: { ...row.claim, taxWithheldPaise, approvedPaise } }];
    });
    onChoose(Object.fromEntries(answered));
  }
  if (asked.length === 0) return null;
  return (
    <Notice tone="warn" title={`Is ${formatRupees(sumOf(asked, ({ mayBeTaxPaise }) => mayBeTaxPaise))} TDS?`}>
      <p>
        The advice gives no TDS for {counted(asked.length, 'claim')} paid just a tenth less than approved. Until you
        say, that tenth stays owed.
      </p>
      <div className="row wrap">
        <Button onClick={() => answer(true)}>Yes, it is TDS</Button>
        {asked.every(({ posting }) => posting === 'fresh') && (
          <Button onClick={() => answer(false)}>No, it was paid short</Button>
        )}
      </div>
    </Notice>
  );
}

interface Props {
  title: string;
  advice: Advice;
  /** Opens the claims that one credit left short. */
  onShowShort?(utr: string): void;
  /** Given for the rows that earlier advices left, which make up no credit. */
  keptIds?: string[];
}

/** One advice: its tie to the credit, how its rows stand, and the button that posts them. */
export function AdviceCard({ title, advice, onShowShort, keptIds }: Props) {
  const onRemove = keptIds && ((at: number) => send('removeUnposted', { id: keptIds[at] ?? '' }));
  const { claims, leftOut, notes } = advice;
  const [choices, setChoices] = useState<Record<number, Partial<AdviceRow>>>({});
  const [isKept, setKept] = useState(false);
  const rows = claims.map(
    (claim, at): AdviceRow => ({ claim, corrections: {}, opens: false, keptId: keptIds?.[at], ...choices[at] }),
  );
  const choose = (more: typeof choices) => setChoices({ ...choices, ...more });
  const query = useAsk('previewAdvice', { rows }, ['cases']);
  const post = useAction(async () => {
    const posted = (await send('postAdvice', { rows })).filter(({ posting }) => posting === 'fresh').length;
    setKept(true);
    toast(
      posted > 0 ? `${counted(posted, 'row')} posted.` : 'The rows that could not be posted are kept under Settlement.',
    );
  });
  const utrs = [...new Set(claims.flatMap(({ utr }, at) => (query.data?.[at]?.shortPaise && utr) || []))];
  return (
    <Card title={title}>
      {!onRemove && <Tie advice={{ ...advice, claims: rows.map(({ claim }) => claim) }} />}
      {notes.length > 0 && <Notice tone="info">{notes.join(' ')}</Notice>}
      {leftOut.length > 0 && (
        <Notice tone="warn" title={`${counted(leftOut.length, 'row')} cannot be posted`}>
          {[...new Set(leftOut.map(({ cause }) => cause))].map((cause) => (
            <p key={cause}>{cause}</p>
          ))}
        </Notice>
      )}
      {query.error && Object.keys(choices).length > 0 && (
        <Button onClick={() => setChoices({})}>Undo the matches</Button>
      )}
      <Loaded query={query}>
        {(postings) => {
          const count = (wanted: Posting) => postings.filter(({ posting }) => posting === wanted).length;
          const short = postings.flatMap(({ shortPaise }) => shortPaise || []);
          return (
            <>
              {count('posted') > 0 && !onRemove && (
                <Notice tone="good">{`Posted: ${count('posted')} of ${counted(rows.length + leftOut.length, 'row')}.`}</Notice>
              )}
              <IsItTax {...{ rows, postings }} onChoose={choose} />
              {short.length > 0 && (
                <Notice
                  tone="warn"
                  title={`${counted(short.length, 'claim')} paid short, by ${formatRupees(sumOf(short, (paise) => paise))}`}
                >
                  <p>A short payment stays on Work until it is paid, or a supervisor writes it off in the register.</p>
                  {onShowShort && count('fresh') === 0 && (
                    <div className="row wrap">
                      {utrs.map((utr) => (
                        <Button key={utr} onClick={() => onShowShort(utr)}>
                          Show the short payments{utrs.length > 1 && ` of ${utr}`}
                        </Button>
                      ))}
                    </div>
                  )}
                </Notice>
              )}
              {count('fresh') === 0 && !onRemove && !isKept && count('posted') + count('erased') < rows.length && (
                <Button {...post}>Keep the unposted rows for later</Button>
              )}
              {count('fresh') > 0 && (
                <Button look="primary" {...post} disabled={query.isPlaceholderData}>
                  Post {counted(count('fresh'), 'row')}
                </Button>
              )}
              <Unmatched {...{ rows, postings, onRemove }} onChoose={choose} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
