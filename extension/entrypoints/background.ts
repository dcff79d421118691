import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { followPayers } from '../messages/stored-payers';
import { followEvents } from '../worker/events';
import { dispatchTo } from '../worker/handlers/dispatch';
import { handlers } from '../worker/handlers/handlers';
import { flushOutbox } from '../worker/outbox';
import { restorePortals } from '../worker/portals';
import { applyPolicy } from '../worker/service';
import { store } from '../worker/store/store';
import { takeOverFirstStore } from '../worker/store/upgrade';
import { showBadge } from '../worker/toolbar-badge';

export default defineBackground({
  type: 'module',
  main() {
    store.on('ready', takeOverFirstStore, true);
    browser.runtime.onMessage.addListener(dispatchTo(handlers));
    browser.runtime.onInstalled.addListener(restorePortals);
    browser.permissions.onRemoved.addListener(restorePortals);

    // Opening the panel from this click, and at once, also lets it see the tab's address, to offer switching it on.
    browser.action.onClicked.addListener(({ windowId = browser.windows.WINDOW_ID_CURRENT }) =>
      browser.sidePanel ? browser.sidePanel.open({ windowId }) : browser.sidebarAction.open(),
    );

    // The alarm wakes a stopped worker, which then runs all of this again.
    void browser.alarms.create('catch-up', { periodInMinutes: 0.5 });
    browser.alarms.onAlarm.addListener(flushOutbox);
    // While the service is away the badge stays as it was.
    browser.alarms.onAlarm.addListener(() => showBadge().catch(() => {}));
    browser.runtime.onStartup.addListener(flushOutbox);
    browser.storage.onChanged.addListener((_, area) => area === 'managed' && applyPolicy());
    void applyPolicy();
    followPayers();
    followEvents();
  },
});
