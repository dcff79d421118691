import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { Badge } from '../guard/badge/badge';
import { followPayers } from '../messages/stored-payers';

export default defineUnlistedScript(() => {
  const link = window.claimShieldSentry?.guard?.clerk;
  if (!link || link.hasBadge) return;
  new Badge(link);
  followPayers(() => window.claimShieldSentry?.changed());
});
