import { HELPLINES, labelNear } from '../identifier/labels';
import type { Candidate, NumberFormat } from '../identifier/number-format';

const MOBILE = /^(?:0|91|091|0091|910)?[6-9]\d{9}$/;
const MOBILE_GROUPING = /^(?:[1-4]-)?(?:1[0-4]|5-5|6-5|3-3-4|4-3-3|4-6)$/;
/** A trunk 0 or the country code, the area's code, and the line: `040-2345 6789`. */
const LANDLINE = /^(?:0|91|0091)[1-8]\d{9}$/;
const LANDLINE_GROUPING = /^(?:[24]-)?(?:[23]-8|[34]-7|[45]-6|[23]-4-4|[34]-3-4|5-3-3)$/;
/** `98000 64000` is two platelet counts or two amounts. */
const ROUND_FIGURES = /^\d{3}00\d{3}00$/;

const TOLL_FREE = /^(?:91|0)?18[06]0\d{6,7}$/;
const OFFICE = labelNear(`${HELPLINES}, ombudsman, irdai, grievance (?:cell|officer?)`);
const HOME = labelNear(
  'patients?, pt, home, residence, res, attendant, son, daughter, wife, husband, family, insured, his, her',
);

const isLandline = ({ digits, grouping }: Candidate) => LANDLINE.test(digits) && LANDLINE_GROUPING.test(grouping);

/** 1800 and 1860 numbers belong to companies. So does a landline after a word such as `helpline`, if no person is named. */
export const isHelpline = (candidate: Candidate, before: string): boolean =>
  TOLL_FREE.test(candidate.digits) || (isLandline(candidate) && OFFICE.test(before) && !HOME.test(before));

export const phone: NumberFormat = {
  kind: 'phone',
  labels: `phones?, ph, phn, tel, telephone, mob, mobiles?, mo, cell, contacts?, whats app, land line, fax, मोबाइल, मो,
    फोन, फ़ोन, दूरभाष, संपर्क, मोबाईल, মোবাইল, ফোন, મોબાઇલ, ફોન, ਮੋਬਾਈਲ, ਫੋਨ, ମୋବାଇଲ, மொபைல், தொலைபேசி, கைபேசி, మొబైల్, ఫోన్,
    ಮೊಬೈಲ್, ದೂರವಾಣಿ, മൊബൈൽ, ഫോൺ, موبائل, فون`,
  hints: 'call(?:ed)?, reach(?:ed|able)?, sms, dial',
  lengths: [10, 11, 12],
  proves(candidate) {
    const { digits, grouping, alone, international } = candidate;
    if (international && digits.length <= 15 && digits.length >= (alone ? 8 : 11)) return true;
    if (isLandline(candidate)) return true;
    if (grouping === '5-5' && ROUND_FIGURES.test(digits)) return false;
    return MOBILE.test(digits) && (alone || MOBILE_GROUPING.test(grouping));
  },
  resembles: ({ grouping, alone }) => alone && /^(?:1-)?3-3-4$/.test(grouping),
};
