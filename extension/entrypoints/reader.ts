import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { createPageReader } from '../portal/page-reader';

export default defineUnlistedScript(() => {
  if (!globalThis.claimShieldReader?.isAlive()) globalThis.claimShieldReader = createPageReader();
});
