import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchNetwork } from '../guard/watch-network';

export default defineUnlistedScript(watchNetwork);
