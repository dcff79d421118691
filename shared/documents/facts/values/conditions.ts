import { isDenied, stanceOn } from '../../../text/negation';
import { endingIn, phrases } from '../../../text/phrases';
import { before, findAll } from '../../../text/spans';
import type { Sentence } from '../plain-sentences';
import type { Reading, ValueTopic } from '../topics';

/** Things that are there or not: the words for each, and words that say it is not without a "no". */
const CONDITIONS: [topic: ValueTopic, present: RegExp, absent?: RegExp][] = [
  [
    'fracture',
    phrases('fractur*|broken (?:bone|leg|arm|hip|wrist)|bony injury'),
    phrases('bones? (?:are |is |appears? )?(?:intact|normal)'),
  ],
  [
    'consolidation',
    phrases('consolidation|infiltrates?|opacit*|pneumonic patch|lob(?:e|ar) pneumonia'),
    phrases(
      '(?:lungs?|lung fields) (?:are |is |appear )?(?:clear|normal)|clear lung*|normal chest|(?:chest|cxr) ~ (?:no abnormality|normal study|nad)',
    ),
  ],
  [
    'appendicitis',
    phrases('appendicitis|inflamed appendix'),
    phrases('normal appendix|appendix (?:is |appears |was )?(?:normal|unremarkable)'),
  ],
  ['perforation', phrases('perforat*|ruptured?|burst')],
  ['stone', phrases('calcul(?:us|i)|(?:gall)?stones?|[a-z]+lithiasis')],
  [
    'obstruction',
    phrases('obstruct*|strangulat*|incarcerat*|irreducible|hydro(?:uretero)?nephrosis'),
    phrases('(?<!non-)reducible'),
  ],
  ['infarct', phrases('infarct*|n?stemi|heart attack')],
  ['malignancy', phrases('malignan*|[a-z]{0,8}carcinoma'), phrases('benign')],
  [
    'joint_space_loss',
    phrases(
      '(?:loss|narrowing|reduction) (?:of|in) (?:\\w+ ){0,2}joint space|joint space (?:loss|narrowing)|bone[- ]on[- ]bone',
    ),
    phrases('joint spaces? (?:is |are )?(?:well )?(?:maintained|preserved|normal)'),
  ],
  [
    'dehydration',
    phrases('dehydrat*'),
    phrases('well[- ]hydrated|hydration (?:is |was )?(?:adequate|good|normal|fair)'),
  ],
  ['bleeding', phrases('bleed*|bled|epistaxis|mela?ena|ha?ematemesis')],
  ['vomiting', phrases('vomit*|emesis')],
  ['warning_signs', phrases('(?:warning|danger) signs?')],
  [
    'unconscious',
    phrases('unconscious*|comatose|unresponsive|altered sensorium|loss of consciousness'),
    phrases('conscious(?:,| and)? (?:alert|oriented)'),
  ],
  [
    'iv_fluids',
    phrases('iv fluids?(?! chart)|iv (?:hydration|rl|ns|dns)|drips?|saline|ringer*'),
    phrases('(?:only oral|oral (?:fluids|medic*|treatment|rehydration) only)'),
  ],
  [
    'oxygen_support',
    phrases('oxygen(?! saturation| level| mask| chart)|o2 (?:support|at|via)|bipap|hfnc'),
    phrases('room air throughout'),
  ],
  ['intensive_care', phrases('[mis]?icu|intensive care')],
  [
    'emergency',
    phrases('emergency(?! certificate| contact| department| room| medic)'),
    phrases('elective(?:ly)?|planned (?:admission|surgery|procedure)'),
  ],
  ['accident', phrases('accident*|trauma*'), phrases('non-? ?traumatic|atraumatic|pathological fracture')],
  [
    'intoxication',
    phrases(
      '(?:influence|smell|odour) of alcohol|intoxicat*|drunk|alcohol (?:was )?involved|inebriat*|(?:consum*|taken) (?:of )?alcohol|smell(?:s|ing|ed)? of alcohol',
    ),
    phrases('sober'),
  ],
  [
    'consumables_cover',
    phrases('consumables? (?:add-?on|cover|rider|benefit)'),
    phrases(
      '(?:add-?ons?|riders?|optional covers?)(?: opted)?: (?:none|nil)|consumables? ~ not (?:opted|taken|purchased)',
    ),
  ],
  [
    'illness_declared',
    phrases('(?:was|were|been|had|duly) (?:declared|disclosed)|declared(?=:)'),
    phrases('(?:ped|diseases?|conditions?)(?: declared)?: (?:none|nil|no)'),
  ],
  [
    'room_rent_capped',
    phrases('room(?:[- ]rent)? (?:cap|limit|sub-?limit)(?=: (?:rs|₹|\\d))'),
    phrases(
      '(?:has|have|carries|is|with) no (?:room[- ]rent (?:cap|limit|sub-?limit)|(?:cap|limit) on room)|room rent(?: limit)?: no (?:limit|cap)',
    ),
  ],
];

/** "No old fracture" and "no further vomiting" do not deny this one. */
const ANOTHER_ONE = endingIn(
  'old|previous|prior|earlier|healed|other|further|more|fresh episodes? of|recurrence of|residual|family history of',
);

export function readConditions({ text, locate }: Sentence): Reading[] {
  return CONDITIONS.flatMap(([topic, present, absent]) => {
    const denials = absent ? findAll(absent, text).filter((match) => !isDenied(text, match)) : [];
    if (denials[0]) return [{ topic, value: false, span: locate(denials[0]) }];
    return findAll(present, text)
      .filter((match) => !ANOTHER_ONE.test(before(text, match)))
      .flatMap((match): Reading[] => {
        const stance = stanceOn(text, match);
        const isTold = stance === 'affirmed' || stance === 'denied';
        return isTold ? [{ topic, value: stance === 'affirmed', span: locate(match) }] : [];
      });
  });
}
