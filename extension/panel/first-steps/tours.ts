import browser from 'webextension-polyfill';
import { ask, send } from '../desk/service';
import {
  openClaim,
  openPage,
  press,
  sendPacket,
  type TourTab,
  typeInto,
  unfold,
  until,
  waitForCard,
  waitForPart,
} from './tour-actions';

/** What to say at a step's end, and the part of the panel to bring into sight. */
export interface Shown {
  says: string;
  at?: HTMLElement;
}

interface Step {
  /** The words on its button. */
  action: string;
  run(tab: TourTab): Promise<Shown>;
}

const PLATELET_RULE = 'star-health-dengue-platelet-report';

async function followClaim(tab: TourTab): Promise<Shown> {
  for (const path of ['query.html', 'approved.html', 'paid.html']) await openClaim(tab, path);
  return {
    says: 'A query, an approval and a payment became one case, with nothing typed. The Aadhaar number in the query never left this browser.',
    at: await unfold('Timeline'),
  };
}

async function draftAppeal(tab: TourTab): Promise<Shown> {
  await openClaim(tab, 'dengue.html');
  const at = await waitForCard('Draft', 'Critic approves');
  await unfold('What past appeals changed');
  return { says: "The letter is built from this patient's papers, and leads with what won before.", at };
}

async function argueStale(tab: TourTab): Promise<Shown> {
  await openClaim(tab, 'knee.html');
  const box = await waitForPart<HTMLTextAreaElement>('[aria-label=Draft] textarea');
  typeInto(box, 'Four weeks of supervised physiotherapy failed, so surgery was necessary.');
  await waitForCard('Draft', 'Four weeks of supervised physiotherapy failed');
  return {
    says: "That argument once won. The payer's bulletin has since raised the bar, so the critic vetoes it.",
    at: await waitForCard('Draft', 'Vetoed'),
  };
}

async function stopPacket(tab: TourTab): Promise<Shown> {
  if ((await sendPacket(tab, 'dengue-ns1')) === 'sent')
    return { says: 'It went through, because the rule that asks for this report has been removed.' };
  return { says: 'See the page: it was stopped before it left, and the missing report is named.' };
}

async function showOwed({ tabId, go }: TourTab): Promise<Shown> {
  go({ tab: 'work' });
  await browser.tabs.update(tabId, { url: `${browser.runtime.getURL(location.pathname)}#owed` });
  return { says: 'The page shows what each payer owes, by age. The panel lists what is due, the most urgent first.' };
}

async function plateletProposal() {
  const { version, proposals } = await ask('proposals', {});
  const found = proposals.find(({ patch }) => patch.action === 'put_rule' && patch.rule.id === PLATELET_RULE);
  return found && { id: found.id, from: version };
}

async function proposeRule(tab: TourTab): Promise<Shown> {
  if ((await sendPacket(tab, 'dengue-cbc')) === 'blocked')
    return { says: 'It was stopped: the rule for this report was approved earlier.' };
  tab.go({ tab: 'rules' });
  await send('searchForRules', {});
  if (!(await plateletProposal()))
    return { says: 'It went through: the rule for this report was turned down earlier.' };
  return {
    says: 'It went through. But such claims were denied before, so a rule is proposed. Only a supervisor can approve it.',
    at: await waitForPart('[aria-label="Waiting for you"] li', 'platelet report'),
  };
}

async function approveRule(tab: TourTab): Promise<Shown> {
  const proposal = await plateletProposal();
  if (proposal) await send('approveProposal', proposal);
  const { version } = await ask('ruleSet', {});
  await until('the new rules', async () => {
    const { rulebook } = (await browser.storage.local.get('rulebook')) as { rulebook?: { version: number } };
    return rulebook?.version === version;
  });
  if ((await sendPacket(tab, 'dengue-cbc')) === 'sent') return { says: 'With no such rule in force, it goes through.' };
  return {
    says: 'Now the same packet is stopped, on every PC of the desk. Any version of the rules can be rolled back.',
  };
}

async function scoreClaim(tab: TourTab): Promise<Shown> {
  await openPage(tab, 'linked.html');
  await until('the queue', () => {
    const [first] = document.querySelectorAll<HTMLElement>('[role=tabpanel] button');
    if (first?.textContent.startsWith('Back to')) first.click();
    return first?.textContent.includes('Score this page');
  });
  await press('button', 'Score this page');
  await press('[role=dialog] [type=submit]');
  await waitForCard('Links');
  return { says: 'By itself this claim looks ordinary. What it shares with earlier claims raises its score.' };
}

const showReasons = async (): Promise<Shown> => ({
  says: 'Every point has its reason, and each linked claim opens. The score refuses nothing: you record the verdict.',
  at: await waitForCard('Why'),
});

/** A short tour for each role, in the order in which they follow one another. */
export const TOURS = {
  clerk: [
    { action: 'Follow one claim to its payment', run: followClaim },
    { action: 'Draft an appeal', run: draftAppeal },
    { action: 'Try an outdated argument', run: argueStale },
    { action: 'Send a packet that lacks a report', run: stopPacket },
  ],
  supervisor: [
    { action: 'See what is owed', run: showOwed },
    { action: 'Send a packet with no platelet report', run: proposeRule },
    { action: 'Approve the rule, and send it again', run: approveRule },
  ],
  investigator: [
    { action: 'Score a claim for fraud links', run: scoreClaim },
    { action: 'See why', run: showReasons },
  ],
} satisfies Record<string, Step[]>;
