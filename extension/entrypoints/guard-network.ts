import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchNetwork } from '../guard/intercept/watch-network';

export default defineUnlistedScript(watchNetwork);
