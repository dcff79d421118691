import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { Badge } from '../guard/badge/badge';

export default defineUnlistedScript(() => {
  const link = window.claimShieldSentry?.guard?.clerk;
  if (link && !link.hasBadge) new Badge(link);
});
