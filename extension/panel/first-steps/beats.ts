import browser from 'webextension-polyfill';
import { ask, send } from '../desk/service';
import { card, openPage, pause, scrollUnderTour, signInAs, typeInto, until } from './stagehand';

export interface Stage {
  tabId: number;
  origin: string;
  say(text: string): void;
}

interface Beat {
  title: string;
  /** The words on its button. */
  action: string;
  /** Runs the real flow, and gives what to say of its end. */
  run(stage: Stage): Promise<string>;
}

const TIME_TO_READ_MS = 3_000;
const PLATELET_RULE = 'star-health-dengue-platelet-report';

const page = ({ origin }: Stage, path: string, step = '') => new URL(`/sahaya/${path}?tour=${step}`, origin);

async function firstDay(stage: Stage) {
  await openPage(stage.tabId, page(stage, 'first-day.html'), 'Tata AIG');

  scrollUnderTour(await card('Draft', /gap/i));
  return 'No past appeal and no papers. The draft marks its gaps, and invents nothing.';
}

async function redaction(stage: Stage) {
  await openPage(stage.tabId, page(stage, 'query.html'), 'SYN/NB/26/2210');
  const found = () => ask('worklist', { search: 'SYN/NB/26/2210', show: 'all' });
  const { caseId } = await until('the case', async () => (await found()).items[0]);
  scrollTo(0, 0);
  return `Compare it with the page. The service holds: “${(await ask('caseFile', { id: caseId })).claim.denialText}”`;
}

async function staleArgument(stage: Stage) {
  await openPage(stage.tabId, page(stage, 'knee.html'), 'Knee');
  const box = await until('the draft', () =>
    document.querySelector<HTMLTextAreaElement>('[aria-label=Draft] textarea'),
  );
  typeInto(box, 'Four weeks of supervised physiotherapy failed, so surgery was necessary.');
  scrollUnderTour(await card('Draft', /Vetoed.*Four weeks|Four weeks.*Vetoed/));
  return "This argument won before. The payer's bulletin has since raised the bar, so the critic vetoes it.";
}

async function approveAsSupervisor({ say }: Stage) {
  await signInAs('supervisor', 'rules');
  await send('searchForRules', {});
  const { version, proposals } = await ask('proposals', {});
  const proposal = proposals.find(({ patch }) => patch.action === 'put_rule' && patch.rule.id === PLATELET_RULE);
  if (!proposal) throw new Error('That rule was decided earlier. Start the tour again from the beginning.');
  await card('Waiting for you', /platelet report/);
  say('It went through. But memory proposes a rule, which the supervisor approves.');
  await pause(TIME_TO_READ_MS);
  const approved = await send('approveProposal', { id: proposal.id, from: version });
  await signInAs('clerk', 'claim');
  await until('the new rules', async () => {
    const { rulebook } = (await browser.storage.local.get('rulebook')) as { rulebook?: { version: number } };
    return rulebook?.version === approved.version;
  });
}

async function newRule(stage: Stage) {
  const sendPacket = () => openPage(stage.tabId, page(stage, 'new-claim.html', 'send'));
  stage.say('A dengue packet is sent without its platelet report.');
  await sendPacket();
  await until('the packet to arrive', async () => (await browser.tabs.get(stage.tabId)).url?.includes('received'));
  await approveAsSupervisor(stage);

  stage.say('The same packet is sent again.');
  const since = new Date().toISOString();
  await sendPacket();
  await until('the block', async () => (await ask('checks', { outcome: 'blocked' })).some(({ at }) => at > since));
  return 'Now it is stopped in the browser, with the missing report named. See the page.';
}

export const BEATS: Beat[] = [
  { title: 'A first appeal, with no memory', action: 'Open a denial', run: firstDay },
  { title: 'Identifiers stop at the door', action: 'Open a query with an Aadhaar number', run: redaction },
  { title: 'A stale argument is vetoed', action: 'Argue four weeks of physiotherapy', run: staleArgument },
  { title: 'Never the same denial twice', action: 'Send a packet, twice', run: newRule },
];
