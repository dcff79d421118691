import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { dispatchTo } from '../worker/dispatch';
import { handlers } from '../worker/handlers';
import { restorePortals } from '../worker/portals';

export default defineBackground({
  type: 'module',
  main() {
    browser.runtime.onMessage.addListener(dispatchTo(handlers));
    browser.runtime.onInstalled.addListener(restorePortals);
    browser.permissions.onRemoved.addListener(restorePortals);
  },
});
