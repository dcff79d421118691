import { dayIn } from '@shared/ask/day-in';
import { dayOf } from '@shared/text/dates';
import './ask.css';
import { MAX_REQUEST_LENGTH, type Request } from '@shared/ask/request';
import { understand } from '@shared/ask/understand';
import { withoutIdentifiers } from '@shared/ask/without-identifiers';
import { type FormEvent, useState } from 'react';
import { useActiveTab } from '../desk/use-active-tab';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { Loading } from '../parts/Loaded';
import { AboutAClaim } from './AboutAClaim';
import { AboutAKind } from './AboutAKind';
import { Cannot } from './Cannot';
import { IsLatest } from './ConfirmChange';
import { WhatIsDue } from './WhatIsDue';

const KEPT = 10;
const EXAMPLES = [
  'What wins Star Health dengue?',
  'What does a Niva Bupa cataract claim need?',
  'What is due today?',
  'Draft the appeal',
  'Why was this blocked?',
  'Mark this won, 1.2 lakh',
];

/** Keyed by the page in front of the clerk: "this claim" must never mean the last patient's. */
export function AskView() {
  const tab = useActiveTab();
  return tab ? <Conversation key={tab.visit} tabId={tab.origin ? tab.id : null} /> : <Loading />;
}

function Conversation({ tabId }: { tabId: number | null }) {
  const [text, setText] = useState('');
  const [asked, setAsked] = useState<{ id: string; text: string; request: Request }[]>([]);
  function answer(words: string) {
    setAsked(
      [
        {
          id: crypto.randomUUID(),
          text: words,
          request: { ...understand(withoutIdentifiers(words)), on: dayIn(words, dayOf(new Date())) },
        },
        ...asked,
      ].slice(0, KEPT),
    );
    setText('');
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (text.trim()) answer(text);
  }
  /** A question is asked at once. A change waits in the box, since its sum is only an example. */
  function tryExample(example: string) {
    if (understand(example).intent === 'record_outcome') setText(example);
    else answer(example);
    document.querySelector<HTMLElement>('.ask-box input')?.focus();
  }
  return (
    <>
      <form className="row ask-box" onSubmit={submit}>
        <TextField
          label="Ask, or say what happened"
          value={text}
          maxLength={MAX_REQUEST_LENGTH}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit">Ask</Button>
      </form>
      <div className="stack" role="log" aria-label="Answers">
        {asked.map(({ id, text, request }, index) => (
          <div key={id} className="stack tight">
            <p className="asked">{text}</p>
            <div className="card stack">
              <IsLatest value={index === 0}>
                <Answer request={request} tabId={tabId} />
              </IsLatest>
            </div>
          </div>
        ))}
      </div>
      {(asked[0]?.request.intent ?? 'cannot') === 'cannot' && (
        <Card title="For example">
          <div className="stack tight">
            {EXAMPLES.map((example) => (
              <Button key={example} look="quiet" onClick={() => tryExample(example)}>
                {example}
              </Button>
            ))}
          </div>
          <p className="muted">Answers come from the desk's own records. Nothing changes until you confirm it.</p>
        </Card>
      )}
    </>
  );
}

function Answer({ request, tabId }: { request: Request; tabId: number | null }) {
  switch (request.intent) {
    case 'what_wins':
    case 'what_is_needed':
      return <AboutAKind request={request} tabId={tabId} />;
    case 'what_is_due':
      return <WhatIsDue />;
    case 'cannot':
      return <Cannot />;
    default:
      return <AboutAClaim request={request} tabId={tabId} />;
  }
}
