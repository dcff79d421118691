import { phrases } from '../../text/phrases';
import { PAPER_NOUN } from './marks';

/**
 * What a clause does. `lifts` announces that something is dropped, where `excuses` only says that it is not needed,
 * which is news only in a circular that says nothing else. `spares` and `covers` say which claims are meant.
 * `disowns` says that the circular sets nothing. `none` is known to change nothing, and `unclear` is not.
 */
export type Force =
  'asks' | 'lifts' | 'excuses' | 'withdraws' | 'spares' | 'covers' | 'recounts' | 'disowns' | 'none' | 'unclear';

const MUST = 'must|shall|should|(?:is|are|ha(?:s|ve)) (?:\\w+ly |also |now )?to';
const BINDS = phrases(MUST, 'will|needs?|requires?|cannot|henceforth');
const INSISTS = phrases('must|shall|(?:is|are|be) (?:needed|required)|mandatory|compulsory');
const ASKS = phrases(
  MUST,
  'requir*|mandatory|compulsor*|necessary|essential|obligatory|indispensable|only|needs?|needed|without fail|condition of|insist*|ensure|expect*|prerequisite|precondition',
  '(?:^|(?<=[,:¦] )|please |kindly |(?:you|remember|arrange|advised|sure) to )(?:also |always )?(?:enclose|attach|submit|furnish|provide|upload|include|send|add|put|make sure)|(?:requested|directed|instructed|asked) to|be (?:accompanied|supported|enclosed|attached|furnished|made available)|we (?:will |shall |now |are )*(?:ask*|want|look for|call for)',
  'will (?:do|suffice|serve|accept|be accepted)|(?:is|are) (?:enough|sufficient|acceptable)|^yes|^so (?:is|are)|^(?:one|another|the (?:first|second|third|other|last)) is|added to|adding',
);
/** Someone else's words, or a thought that was never a decision. */
const REPORTED = phrases(
  `(?:says?|said|told|stated|claim(?:s|ing) that|suggest*|propos(?:e|al|ing)*|draft|heard|headed|rumour*|(?:ask|examin|consider|study)\\w* whether|had \\w+ed|had made)\\b.* (?:${MUST}|mandatory|compulsory|required|would)`,
  'incorrect|untrue|not true|might|would (?:be|have)|in future be|considering|considered asking|decided against',
  '^(?:for )?(?:example|instance|illustration)|^(?:by|under) (?:that|the said|the earlier)',
);
const PAST = phrases(
  'was|were|had|used to|observed|noticed|found|often|usually|previously|formerly|in the past',
  'ha(?:ve|s) (?:always |been )?(?:insist*|call*|ask*|requir*|needed)|last (?:year|season|month|quarter)',
);
const APPLIES = phrases(
  'appl(?:y|ies|icable)|covers|governs|(?:is|are) (?:\\w+ )?(?:required|mandatory|compulsory|exempt*|excluded)',
);
const SO_FAR = phrases('(?<!as )(?:hitherto|at present)|(?:until|till|up to) now|so far|currently|presently');
/** An earlier circular is the subject. */
const CITES =
  /^(?:\w+ ){0,2}(?:circular|memo\w*|bulletin|notice|advisory|alert|letter) (?:no\.? )?\S*\d|\bunder which\b|^(?:that|(?:the|our) (?:said|above|captioned|earlier|previous|other|old)) (?:circular|memo\w*|bulletin|notice|advisory|alert|letter)/;
const DISOWNS = phrases(
  '(?<!other .*)no such (?:instruction|circular|requirement)|not (?:yet )?in force|(?:proposal|draft|suggestions?) only|only a (?:proposal|draft)',
  '(?:requirement|rule|instruction|circular|this) (?:is|stands|has been) (?:now )?(?:deferred|postponed|(?:put|kept) on hold|(?:kept|held) in abeyance)',
  '(?:taken no|no final) decision|no decision has|for (?:your )?comments|(?:adds?|introduces?|creates?|imposes?) no (?:new|fresh)',
);
const ADVISES = phrases(
  'recommend*|encourag*|advisable|desirable|prefer*|helpful|welcome|(?<!which |case |that )may|if available|if you (?:wish|have)|contact|retain*|preserv*|keep|remind*',
);
export const UNCHANGED = phrases(
  'remains?|continues?|still|unchanged|as (?:before|usual|always|ever|at present|now|hitherto)|already|again|second time',
);
const DROPS =
  'no longer|withdr[ae]w*|discontinu*|dispens*|waiv*|drop*|do(?:ne|ing)? away|stop*|ceases?|delet*|remov(?:ed|ing)|lift*|omit*|leave ~~ out|left out|(?:taken|comes) off|struck off|any ?more|suspend*|relax*|skip*|(?:excused|exempted|relieved|freed) (?:from|of)';
const LIFTS = phrases(DROPS, '(?:now|made|becomes?) optional');
const DENIES_LIFT = phrases(`(?:not|nothing|nor) ~ (?:${DROPS})(?<!more)|not (?:${DROPS})`);
const NEGATIVE = phrases("not|no|never|neither|nor|cannot|\\w+n't|optional|exempt*");
const NOT_NEEDED = phrases(
  "(?:not|\\w+n't|no) (?:\\w+ ){0,2}(?:requir*|need*|necessary|mandatory|compulsory|insist*|ask*|have to)|needs? not|optional|exempt*|not (?:wanted|called for|to be (?:sent|enclosed|attached|submitted))",
);
const TURNS_BACK = phrases(
  'reject*|denied|declin*|return*|disallow*|incomplete|deficient|pending|held|sent back|queried|under query|closed',
);
const LETS_PASS = phrases('may|can|accepted|processed|settled|approved|do');
const UNLESS = phrases('unless|until');
export const REFUSES = phrases(
  '(?:not|cannot|no|no longer) (?:[\\w=¦]+ ){0,8}(?:pa[iy]*|admissible|consider*|accept*|entertain*|approv*|process*|cover*|taken up|take up|settl*|regist*|authori*|grant*|issu*|given)',
  TURNS_BACK.source,
);
const WITHDRAWS = phrases(
  '(?:is|are|stands?|been|be) (?:hereby |now |therefore |being |treated as |accordingly )*(?:withdrawn|rescinded|cancelled|revoked|recalled|repealed|annulled|scrapped)',
  '(?:withdraws?|withdrawing|rescind(?:s|ing)?|revok(?:es?|ing)|cancel(?:s|ling)?|recall(?:s|ing)?) (?:it|that|the|our|circular)|approved the withdrawal|ceases? to (?:have |be )?(?:effect|apply|operate|in force|¦)',
  'as (?:withdrawn|cancelled)|(?:shall|will) have no (?:further )?effect|no longer (?:be in force|appl(?:y|ies)|be ¦)|taken back|(?:is|are|stands?) discontinued',
);
const SPARES = phrases(
  'not (?:be |the )?(?:appl*|affect*|cover*|extend*|chang*|impact*|includ*|concern*|touch*|part|subject|within)|un(?:affected|changed|altered|touched)',
  'exempt*|exclu(?:ded|sions?)|(?<!no |without )exceptions?|excused|not (?:needed|required|necessary|wanted) (?:for|in|at|with|where|if)|no (?:change|bearing)|nothing ~ appl*|outside|left out|kept out|as (?:before|now|today|at present)|nothing changes|continues? (?:as|to follow|under)|remains? (?:the same|as)',
);
const COVERS = phrases(
  'appl(?:y|ies|icab*)|effect(?:ive)?|w\\.?e\\.?f|force|valid*|cover(?:s|ing|ed)?|governs?|concerns?|holds?|binds?|operat(?:es?|ive)|(?:limited|restricted|confined) to',
  'meant for|(?:this|it) (?:is|goes) (?:so )?(?:only )?for|affects?|relates? (?:only )?to|extends? to|other than|except|also for|^only|^(?:this|these|the (?:requirement|rule|change|instruction|above))',
);
/** Where to send papers, or in what form, which asks for none. */
const SAYS_HOW = phrases(
  'address*|couriers?|pdf|format|legibl*|dpi|mb|file names?|typed|scanned|in colour|ink|office|empanel*|retain*|preserv*',
);
const WITHOUT = phrases(
  'without(?! fail| exception| delay| which)|unless|until(?! further)|lack*|missing|wanting|absen*|not (?:enclos*|attach*|accompanied|contain*|carry|have|includ*|support*)',
);
/** The checklist, with no word that leaves a part of it out. */
const WHOLE_CHECKLIST =
  /^(?:the |your |our |claim )*(?:documents|documentation|checklists?)(?: required| needed)? (?:is|are|remains?) (?:the same|not affected|unchanged)[a-z ]*\.$/;
const DENIES_SOME = / waived|\b(?:not|never)\b(?! (?:for |to |at )?(?:the )?[A-Z])[^.;¦]*(?:DX|TYPE)=/;
const SAYS_WHERE = phrases('(?:courier|address|post)ed (?:to|there)');
const OF_CIRCULAR = phrases('^(?:\\w+ ){0,2}(?:circular|memo|bulletin|notice|advisory|letter)');
const ABOUT_PAPERS = phrases(`documents?|evidence|enclos*|attach*|following|^(?:it|they|both)|${PAPER_NOUN}s?`);

/** "No longer accepted without an X-ray" asks for it, and "no longer returned without it" lifts it. */
function forceOfLack(words: string): Force {
  const verdict = words.replace(WITHOUT, '');
  const noes = [NEGATIVE, TURNS_BACK].filter((no) => no.test(verdict)).length;
  if (noes === 1 || UNLESS.test(words)) return 'asks';
  return noes === 2 || LETS_PASS.test(verdict) || LIFTS.test(words) ? 'lifts' : 'unclear';
}

function forceOnClaims(words: string): Force {
  if (SPARES.test(words)) return WHOLE_CHECKLIST.test(words) ? 'disowns' : 'spares';
  if (NOT_NEEDED.test(words) || DENIES_SOME.test(words)) return 'unclear';
  const isOfPapers = (BINDS.test(words) || INSISTS.test(words)) && ABOUT_PAPERS.test(words);
  return COVERS.test(words) || isOfPapers ? 'covers' : 'unclear';
}

function forceOnNeeds(words: string, hasPapers: boolean, isLifted: boolean): Force {
  if (WITHOUT.test(words) && !NOT_NEEDED.test(words)) return forceOfLack(words);
  if (/no longer (?:be )?optional/.test(words)) return 'asks';
  if (/no longer (?:be )?(?:accept|suffic|enough|valid)/.test(words)) return 'none';
  if (isLifted) return 'lifts';
  if (UNCHANGED.test(words) && !/(?<!as )\bnow\b/.test(words)) return 'none';
  if (NEGATIVE.test(words) && hasPapers) {
    if (NOT_NEEDED.test(words)) return 'excuses';
    return REFUSES.test(words) ? 'unclear' : 'none';
  }
  if (ADVISES.test(words) && !INSISTS.test(words)) return 'none';
  // What is due by one day is an errand, and no rule.
  if (words.includes(' by DAY')) return 'unclear';
  if (hasPapers && (SAYS_WHERE.test(words) || (SAYS_HOW.test(words) && !/(?:DX|STAGE|TYPE)=/.test(words))))
    return 'none';
  if (ASKS.test(words) || (REFUSES.test(words) && !hasPapers)) return 'asks';
  return COVERS.test(words) ? 'covers' : 'unclear';
}

export function forceOf(words: string, hasPapers: boolean, hasBounds: boolean, hasStart: boolean): Force {
  const needs = hasPapers || hasBounds;
  const isLifted = hasPapers ? LIFTS.test(words) : words.includes('no longer');
  const isPast = PAST.test(words) && !BINDS.test(words) && !APPLIES.test(words);
  const isStanding = !hasStart && ((SO_FAR.test(words) && !words.includes(' will ')) || CITES.test(words));
  if (DISOWNS.test(words)) return 'disowns';
  if (REPORTED.test(words) || ((isPast || isStanding) && !isLifted && !WITHDRAWS.test(words))) return 'recounts';
  if (DENIES_LIFT.test(words)) return needs ? 'none' : 'spares';
  if (WITHDRAWS.test(words) && (!needs || OF_CIRCULAR.test(words))) return 'withdraws';
  return needs ? forceOnNeeds(words, hasPapers, isLifted) : forceOnClaims(words);
}
