import { learnPayers, type PayerDetails } from '@shared/vocabulary/payers';
import { useStored } from '../desk/use-stored';
import './theme.css';
import '../parts/parts.css';
import './shell.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect } from 'react';
import { onNews } from '../../messages/news';
import { currentSession } from '../../worker/store/store';
import { describeRedaction } from '../desk/describe-redaction';
import { queries, refreshSoon } from '../desk/service';
import { SessionContext } from '../desk/session';
import { toast, useToast } from '../desk/toasts';
import { Notice } from '../parts/Notice';
import { SignInView } from '../sign-in/SignInView';
import { Shell } from './Shell';

const followNews = () =>
  onNews((news) => {
    if (news.type === 'redacted') toast(describeRedaction(news.markers), 'info');
    else if (news.type === 'erased') void queries.resetQueries({ predicate: ({ meta }) => meta !== undefined });
    else refreshSoon(news.type === 'event' ? news.event : undefined);
  });

export function App() {
  const session = useLiveQuery(currentSession);
  const shown = useToast();
  // Before anything is drawn, so that every list of insurers has the desk's own.
  const payers = useStored<PayerDetails[]>('payers');
  learnPayers(payers ?? [], 'copy');
  useEffect(followNews, []);
  // Keeps the browser from evicting unsent work. A worker cannot ask for this.
  useEffect(() => void navigator.storage.persist(), []);
  // One person's answers must not be on hand for the next.
  useEffect(() => {
    if (session === null) queries.removeQueries({ type: 'inactive' });
  }, [session]);
  return (
    <QueryClientProvider client={queries}>
      {session === null && <SignInView />}
      {session && payers !== undefined && (
        <SessionContext value={session}>
          <Shell key={`${session.person.id} ${session.person.roles}`} />
        </SessionContext>
      )}
      <div className="toasts" role="status" data-live-announcer>
        {shown && <Notice tone={shown.tone}>{shown.text}</Notice>}
      </div>
    </QueryClientProvider>
  );
}
