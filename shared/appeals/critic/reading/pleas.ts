import { phrases } from '../../../text/phrases';

/** Appeals to pity, loyalty or fear, and protests with no reason behind them. */
const PLEA = phrases(
  'poor|garib|gareeb|humanitarian|mercy|sympath*|compassion*|goodwill|good will|financial*|afford|loans?|borrow*|debts?|hardship|daily wage*|breadwinner|pension*|widow|savings|beg|pray*|meherbani|help',
  '(?:loyal|old|valued|regular|long-?standing|good) (?:customer|client|policy ?holder|partner)|reputed|reputation|relationship|business|special case|exception|one[- ]time|lenien*|relax*|favou?r|gesture',
  'unfair|unjust*|unacceptable|disappoint*|unhappy|upset|angry|harass*|shock(?:ed|ing)|disagree|not (?:agree|accept*|correct|right|fair|satisfied)|higher side|too (?:high|much)|genuine|deserv*',
  'strongly|object|serious note|attitude|totally wrong|expects? (?:full )?payment|legal action|court|social media|escalat*|needful|earliest|urgent*|pressure|daily calls|calling us',
  '(?:not |un)aware|did not know|forgot*|wished|wanted|preferred|convenien*|own request|insisted on|(?:we|hospital) (?:admit|accept|agree|concede)|no (?:reason|explanation|excuse|proof|evidence) (?:to|for)',
);
/** A sentence that says that there is nothing to show. */
const NOTHING_TO_SHOW = phrases(
  '(?:do|does|did) not have|(?:we|hospital|patient) (?:has|have) no|not (?:available|traceable|enclosed|attached|done|with us)|unable to (?:provide|produce|trace|send|submit)|(?:can|could) not (?:be )?(?:provid|produc|trac|f[io]u?nd|locat)*|misplaced|will (?:send|submit|try|follow)',
);

/** Whether a sentence in plain text gives no reason: it pleads, protests or concedes. */
export const isPlea = (text: string): boolean => PLEA.test(text) || NOTHING_TO_SHOW.test(text);
