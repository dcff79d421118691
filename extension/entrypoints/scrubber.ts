import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { Guard } from '../guard/guard';

export default defineUnlistedScript(() => {
  const sentry = window.claimShieldSentry;
  if (sentry && !sentry.guard) sentry.post(new Guard(sentry));
});
