import { groupBy } from '@shared/group-by';
import type { Example } from '@shared/reading/examples';
import { formatDay } from '@shared/text/dates';
import { STATUSES } from '@shared/vocabulary/claim-terms';
import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { useState } from 'react';
import { send, useAction, useRead } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Card, Fold } from '../parts/Card';
import { Loaded } from '../parts/Loaded';

const PAGE = 20;

function meaningOf(example: Example): string {
  if (example.about === 'paper') return `Paper: ${namesOfKinds(example.means)}`;
  if (example.about === 'status') return `Status: ${example.means.map((id) => STATUSES[id].name).join()}`;
  return `Ground: ${example.means.map((id) => REASONS[id].name).join(', ')}`;
}

function Row({ example }: { example: Example }) {
  const { id, words, by, on } = example;
  const remove = useAction(() =>
    send('removeExample', { exampleId: id }).then(() => toast('Removed. Similar words are no longer read that way.')),
  );
  return (
    <li className="stack tight">
      <blockquote>{words}</blockquote>
      <div className="row top">
        <div className="grow">
          <p>{meaningOf(example)}</p>
          <p className="muted">
            From {by}, {formatDay(on)}
          </p>
        </div>
        <Button look="quiet" aria-label={`Remove: ${words}`} {...remove}>
          Remove
        </Button>
      </div>
    </li>
  );
}

function OfPayer({ examples }: { examples: Example[] }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul className="list">
        {examples.slice(0, shown).map((example) => (
          <Row key={example.id} example={example} />
        ))}
      </ul>
      {shown < examples.length && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </>
  );
}

/** Where a supervisor sees what the desk's corrections have taught, and takes one back. */
export const Examples = () => (
  <Card title="Wordings that the desk has taught">
    <Loaded query={useRead('examples', {}, ['history'])}>
      {(all) =>
        all.length === 0 ? (
          <p className="muted">None yet. A ground, status or paper that a clerk corrects is kept here.</p>
        ) : (
          [...groupBy(all, ({ payer }) => payer)].map(([payer, examples]) => (
            <Fold key={payer} title={nameOfPayer(payer)} aside={<span className="muted">{examples.length}</span>}>
              <OfPayer examples={examples} />
            </Fold>
          ))
        )
      }
    </Loaded>
  </Card>
);
