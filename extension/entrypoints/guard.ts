import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { arm } from '../guard/arm';

export default defineUnlistedScript(arm);
