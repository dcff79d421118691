import { DESK_STAFF } from '@shared/api/endpoint';
import { alerts } from '@shared/claims/work/describe-deadline';
import browser from 'webextension-polyfill';
import { callService } from './service';
import { currentSession } from './store/store';

const COLOURS = { alert: '#b3261e', queue: '#3a5a99' };

/** On the toolbar, where it shows with the panel shut: patients who cannot wait, or else proposals for a supervisor. */
export async function showBadge(): Promise<void> {
  const person = (await currentSession())?.person;
  if (!person?.roles.some((role) => DESK_STAFF.includes(role))) return browser.action.setBadgeText({ text: '' });
  const { items } = await callService('worklist', { show: 'waiting' });
  const pressing = items.filter((item) => alerts(item, person.id, Date.now())).length;
  const { total } = !pressing && person.roles.includes('supervisor') ? await callService('queue', {}) : { total: 0 };
  await browser.action.setBadgeBackgroundColor({ color: pressing ? COLOURS.alert : COLOURS.queue });
  await browser.action.setBadgeText({ text: pressing ? `${pressing}!` : `${total || ''}` });
}
