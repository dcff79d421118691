import { dayOf } from '@shared/text/dates';
import { useSession } from '../desk/session';
import { Notice } from '../parts/Notice';
import { useWaiting } from '../work/use-worklist';
import './ask.css';
import { describeRequest } from '@shared/ask/describe';
import { type Desk, MAX_REQUEST_LENGTH, type Request, type Understood } from '@shared/ask/request';
import { understand } from '@shared/ask/understand';
import { type FormEvent, useState } from 'react';
import { useActiveTab } from '../desk/use-active-tab';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { Loading } from '../parts/Loaded';
import { AboutAClaim } from './AboutAClaim';
import { AboutAKind, AppealsDecided } from './AboutAKind';
import { Cannot } from './Cannot';
import { IsLatest } from './ConfirmChange';
import { FromTheBook } from './FromTheBook';

const KEPT = 10;
const EXAMPLES = [
  'Which TPA owes the most over 60 days?',
  'How many files are not sent?',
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
  const [asked, setAsked] = useState<{ id: string; text: string; request: Understood }[]>([]);
  const desk = { today: dayOf(new Date()), me: useSession().person.id, staff: useWaiting()?.staff ?? [] };
  function answer(words: string) {
    setAsked([{ id: crypto.randomUUID(), text: words, request: understand(words, desk) }, ...asked].slice(0, KEPT));
    setText('');
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (text.trim()) answer(text);
  }
  /** A question is asked at once. A change waits in the box, since its sum is only an example. */
  function tryExample(example: string) {
    if (understand(example, desk).intent === 'record_outcome') setText(example);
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
                <Reply request={request} desk={desk} tabId={tabId} />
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

/** An answer comes at once only if every word was used. Otherwise the person sees what it would answer, and decides. */
function Reply({
  request: { unused, aside, ...request },
  desk,
  tabId,
}: {
  request: Understood;
  desk: Desk;
  tabId: number | null;
}) {
  const [goesOn, setGoesOn] = useState(unused.length === 0);
  const parts = describeRequest(request, desk);
  return (
    <>
      {unused.length > 0 && (
        <Notice tone="warn">{`${goesOn ? 'Answered without' : 'Ask could not use'}: ${unused.map((words) => `“${words}”`).join(', ')}.`}</Notice>
      )}
      {aside && <Notice tone="info">{`Answered without: “${aside}”.`}</Notice>}
      {parts.length > 0 && (
        <p className="muted">
          {goesOn ? 'Understood' : 'The rest means'}: {parts.join(' · ')}
        </p>
      )}
      {goesOn || request.intent === 'cannot' ? (
        <Answer request={request} tabId={tabId} />
      ) : (
        <Button onClick={() => setGoesOn(true)}>Answer that instead</Button>
      )}
    </>
  );
}

function Answer({ request, tabId }: { request: Request; tabId: number | null }) {
  switch (request.intent) {
    case 'what_wins':
    case 'what_is_needed':
      return <AboutAKind request={request} tabId={tabId} />;
    case 'appeals':
      return <AppealsDecided {...request} />;
    case 'book':
      return <FromTheBook asked={request} />;
    case 'cannot':
      return <Cannot />;
    default:
      return <AboutAClaim request={request} tabId={tabId} />;
  }
}
