import { ArrowLeft, UserRound } from 'lucide-react';
import { Suspense, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { StoredCaseView } from '../claim/StoredCaseView';
import { NavigationContext, type Place, type TabName } from '../desk/navigation';
import { useRead } from '../desk/service';
import { useHasRole, useSession } from '../desk/session';
import { useStored } from '../desk/use-stored';
import { Button } from '../parts/Button';
import { Loading } from '../parts/Loaded';
import { onDemand } from '../parts/on-demand';
import { Synthetic } from '../parts/Pill';
import { DueCount } from '../work/DueCount';
import { WaitAlerts } from '../work/WaitAlerts';
import { ServiceNotices } from './ServiceNotices';
import { BOOK_VIEWS, LETTER_VIEWS, PANEL_VIEWS } from './views';

const SettingsView = onDemand(() => import('../settings/SettingsView'), 'SettingsView');
const Tour = onDemand(() => import('../first-steps/Tour'), 'Tour');
const Checklist = onDemand(() => import('../first-steps/Checklist'), 'Checklist');

const isAsked = ({ tab }: { tab: TabName }) => location.hash.split('/')[0] === `#${tab}`;

export function Shell() {
  const { person, synthetic } = useSession();
  const [fullTab] = useState(() => [BOOK_VIEWS, LETTER_VIEWS].find((views) => views.some(isAsked)));
  const views = (fullTab ?? PANEL_VIEWS).filter(({ who }) => who.some((role) => person.roles.includes(role)));
  const [place, setPlace] = useState<Place>(() => {
    const first = views.find(isAsked) ?? views[0];
    return { tab: first?.tab ?? 'claim', settings: !first };
  });
  const go = (next: Partial<Place>) => {
    setPlace(({ tab }) => ({ tab, settings: views.length === 0, ...next }));
    scrollTo(0, 0);
  };
  const isSupervisor = useHasRole('supervisor');
  const isSettingUp = useStored('checklistHidden') === null && isSupervisor && !synthetic;
  const waiting = useRead('queue', {}, ['queue'], { enabled: isSupervisor }).data?.total ?? 0;
  const view = views.find(({ tab }) => tab === place.tab);
  const over = place.settings ? (
    <SettingsView part={place.settings} />
  ) : (
    place.caseId && <StoredCaseView id={place.caseId} />
  );

  return (
    <NavigationContext value={go}>
      <Tabs
        className={fullTab && !over ? 'wide' : undefined}
        selectedKey={place.tab}
        onSelectionChange={(tab) => go({ tab: tab as TabName })}
      >
        <header className="masthead">
          <div className="row">
            <img src="/icon/shield.svg" alt="" width={20} height={20} />
            <h1>ClaimShield</h1>
            <Synthetic when={synthetic} />
            <Button
              look="quiet"
              className="who"
              icon={UserRound}
              aria-label={`${person.name}: settings and sign-out`}
              onClick={() => go({ settings: true })}
            >
              <span>{person.name}</span>
            </Button>
          </div>
          <TabList className="tabs" aria-label="Views">
            {views.map(({ tab, name }) => (
              <Tab key={tab} id={tab} className="tab" onPress={() => go({ tab })}>
                {name}
                {tab === 'work' && <DueCount />}
                {tab === 'rules' && waiting > 0 && (
                  <span className="count">
                    {waiting}
                    <span className="unseen"> waiting</span>
                  </span>
                )}
              </Tab>
            ))}
          </TabList>
          <Suspense>{synthetic && !fullTab && <Tour />}</Suspense>
        </header>
        <main className="stack">
          <ServiceNotices />
          {place.tab !== 'work' && views.some(({ tab }) => tab === 'work') && <WaitAlerts />}
          <Suspense>{isSettingUp && !over && place.tab === 'claim' && <Checklist />}</Suspense>
          {view ? (
            <TabPanel key={view.tab} id={view.tab} className="stack">
              {over && (
                <Button key={place.caseId} look="quiet" icon={ArrowLeft} onClick={() => go({})} autoFocus>
                  Back to {view.name}
                </Button>
              )}
              <Suspense fallback={<Loading />}>{over || <view.View />}</Suspense>
            </TabPanel>
          ) : (
            <Suspense fallback={<Loading />}>{over}</Suspense>
          )}
        </main>
      </Tabs>
    </NavigationContext>
  );
}
