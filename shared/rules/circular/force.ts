import { phrases } from '../../text/phrases';
import { PAPER_NOUN } from './marks';

/**
 * What a clause does. `lifts` announces that something is dropped, where `excuses` only says that it is not needed,
 * which is news only in a circular that says nothing else. `spares` and `covers` say which claims are meant.
 */
export type Force = 'asks' | 'lifts' | 'excuses' | 'withdraws' | 'spares' | 'covers' | 'recounts' | 'none';

const MUST = 'must|shall|should|(?:is|are|ha(?:s|ve)) (?:\\w+ly |also |now )?to';
const BINDS = phrases(MUST, 'will|needs?|requires?|cannot|henceforth');
const ASKS = phrases(
  MUST,
  'requir*|mandatory|compulsor*|necessary|essential|obligatory|indispensable|only|needs?|needed|without|unless|insist*|ensure|expect*',
  '(?:^|(?<=[,:¦] )|please |kindly )(?:also |always )?(?:enclose|attach|submit|furnish|provide|upload|include|send|add|put|make sure)|(?:requested|directed|instructed|asked) to|we (?:now )?(?:ask|want)',
  'will (?:do|suffice|serve|accept|be accepted)|(?:is|are) (?:enough|sufficient|acceptable)|^yes|^the (?:first|second|third|other) is',
);
/** Someone else's words, or a thought that was never a decision. */
const REPORTED = phrases(
  `(?:says?|said|told|stated|suggest*|propos*|heard|headed|rumour*|asked whether|had \\w+ed|had made)\\b.* (?:${MUST}|mandatory|compulsory|required|would)`,
  'incorrect|untrue|not true|might|would be|in future be|considering|considered asking|decided against',
);
const PAST = phrases(
  'was|were|had|used to|observed|noticed|found|often|usually|previously|hitherto|(?:until|till|up to) now|so far|at present|currently|presently',
  'ha(?:ve|s) (?:always |been )?(?:insist*|call*|ask*|requir*|needed)|last (?:year|season|month|quarter)',
);
const ADVISES = phrases(
  'recommend*|encourag*|advisable|desirable|prefer*|helpful|welcome|may|if available|if you (?:wish|have)|contact|retain*|preserv*|keep|remind*',
);
const UNCHANGED = phrases(
  'remains?|continues?|still|unchanged|as (?:before|usual|always|ever|at present|now|hitherto)|already|again|second time',
);
const DROPS =
  'no longer|withdr[ae]w*|discontinu*|dispens*|waiv*|drop*|do(?:ne|ing)? away|stop*|ceases?|delet*|remov(?:ed|ing)|lift*|omit*|leave ~~ out|left out|taken off|struck off|any ?more|suspend*|relax*';
const LIFTS = phrases(DROPS, '(?:now|made|becomes?) optional');
const DENIES_LIFT = phrases(`(?:not|nothing|nor) ~ (?:${DROPS})(?<!more)|not (?:${DROPS})`);
const NEGATIVE = phrases("not|no|never|neither|nor|cannot|\\w+n't|optional|exempt*");
const NOT_NEEDED = phrases(
  "(?:not|\\w+n't|no) (?:\\w+ ){0,2}(?:requir*|need*|necessary|mandatory|compulsory|insist*|ask*|have to)|needs? not|optional|exempt*",
);
export const REFUSES = phrases(
  '(?:not|cannot|no|no longer) (?:[\\w=¦]+ ){0,8}(?:pa[iy]*|admissible|consider*|accept*|entertain*|approv*|process*|cover*|taken up|settl*|regist*|grant*|issu*|given)',
  'reject*|denied|declin*|return*|disallow*|incomplete|pending|held|sent back|queried',
);
const WITHDRAWS = phrases(
  '(?:is|are|stands?|been|be) (?:hereby |now |therefore |being |treated as |accordingly )*(?:withdrawn|rescinded|cancelled|revoked|recalled|repealed|annulled|scrapped)',
  '(?:withdraws?|withdrawing|rescind(?:s|ing)?|revok(?:es?|ing)|cancel(?:s|ling)?|recall(?:s|ing)?) (?:it|that|the|our|circular)|ceases? to (?:have effect|apply|operate)',
);
const SPARES = phrases(
  'not (?:be |the )?(?:appl*|affect*|cover*|extend*|chang*|impact*|includ*|concern*|touch*|part|subject|within)|un(?:affected|changed|altered|touched)',
  'exempt*|excluded|no change|outside|left out|kept out|as before|nothing changes|continues? (?:as|to follow|under)|remains? (?:the same|as)',
);
const COVERS = phrases(
  'appl(?:y|ies|icab*)|effect(?:ive)?|w\\.?e\\.?f|force|valid*|cover(?:s|ing|ed)?|governs?|concerns?|holds?|binds?|operat(?:es?|ive)|(?:limited|restricted|confined) to',
  'meant for|(?:this|it) (?:is|goes) (?:so )?(?:only )?for|affects?|relates? (?:only )?to|extends? to|other than|except',
);
/** Where to send papers, or in what form, which asks for none. */
const SAYS_HOW = phrases('address*|couriers?|pdf|format|legibl*|dpi|mb|file names?|typed|scanned|in colour|office');
const WITHOUT = phrases(
  'without|unless|until|lack*|missing|absen*|not (?:enclos*|attach*|accompanied|contain*|carry|includ*|support*)',
);
const OF_CIRCULAR = phrases('^(?:\\w+ ){0,2}(?:circular|memo|bulletin|notice|advisory|letter)');
const ABOUT_PAPERS = phrases(`documents?|enclos*|attach*|following|^(?:it|they|both)|${PAPER_NOUN}s?`);

export function forceOf(words: string, hasPapers: boolean, hasBounds: boolean): Force {
  const needs = hasPapers || hasBounds;
  const isLifted = hasPapers ? LIFTS.test(words) : words.includes('no longer');
  if (REPORTED.test(words) || (PAST.test(words) && !BINDS.test(words) && !isLifted && !WITHDRAWS.test(words)))
    return 'recounts';
  if (DENIES_LIFT.test(words)) return needs ? 'none' : 'spares';
  if (WITHDRAWS.test(words) && (!needs || OF_CIRCULAR.test(words))) return 'withdraws';
  if (!needs) {
    if (SPARES.test(words)) return 'spares';
    return COVERS.test(words) ||
      ((BINDS.test(words) || /\b(?:needed|required|mandatory)\b/.test(words)) && ABOUT_PAPERS.test(words))
      ? 'covers'
      : 'none';
  }
  // "No longer accepted without an X-ray" lifts nothing: it asks for the X-ray.
  const isWithout = WITHOUT.test(words);
  if (isWithout && REFUSES.test(words) && !NOT_NEEDED.test(words)) return 'asks';
  if (/no longer (?:be )?(?:accept|suffic|enough|valid)/.test(words)) return 'none';
  if (isLifted || (isWithout && /\b(?:may|can)\b/.test(words))) return 'lifts';
  if (NEGATIVE.test(words) && hasPapers) return NOT_NEEDED.test(words) && !UNCHANGED.test(words) ? 'excuses' : 'none';
  if (UNCHANGED.test(words) || (ADVISES.test(words) && !/\b(?:must|shall)\b/.test(words))) return 'none';
  if (hasPapers && SAYS_HOW.test(words) && !/(?:DX|STAGE|TYPE)=/.test(words)) return 'none';
  if (ASKS.test(words) || (REFUSES.test(words) && !hasPapers)) return 'asks';
  return COVERS.test(words) ? 'covers' : 'none';
}
