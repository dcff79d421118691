import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { Fixer } from '../guard/fixing/fixer';

declare global {
  var claimShieldFixer: Fixer | undefined;
}

export default defineUnlistedScript(() => {
  const sentry = window.claimShieldSentry;
  if (sentry && !globalThis.claimShieldFixer?.isOpen)
    globalThis.claimShieldFixer = new Fixer(() => sentry.layout().slots);
});
