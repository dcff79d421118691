import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { Badge } from '../guard/badge/badge';

export default defineUnlistedScript(() => {
  const guard = window.claimShieldSentry?.guard;
  if (guard && !guard.hasBadge) new Badge(guard);
});
