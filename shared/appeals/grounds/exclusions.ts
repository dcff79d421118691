import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { ACCIDENT, PRE_APPROVED, UNRELATED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const POLICY_EXCLUSION: Ground = {
  arguments: [
    {
      name: 'that alcohol or drugs played no part',
      hints: phrases('alcohol|drink*|liquor|test|nil|none|blood|casualty|smell|no|nothing|mlc'),
      says: phrases(
        `${NOT} ~~ (?:alcohol*|intoxicat*|drunk|drink*|liquor|ethanol)|(?:alcohol*|ethanol|breath*|toxicology) ~~ (?:negative|nil|${NOT})|sober|teetotal*|non-?alcoholic`,
      ),
    },
    {
      name: 'that the surgery was to restore, not to beautify',
      hints: phrases(
        'burns?|scar|contracture|cancer|mastectomy|breath*|function*|move|movement|repair|rebuild*|looks|beaut*|vanity|not',
      ),
      says: phrases(`reconstruct*|functional|restor*|${NOT} ~ (?:cosmetic|aesthetic|looks|appearance|beaut*)`),
    },
    { name: 'that the obesity criteria are met', says: phrases('bmi|body mass index|morbid*') },
    { name: 'that the refractive error is over the limit', says: phrases('diopt*|7\\.5 ?d') },
    {
      name: 'that the treatment is established',
      says: phrases(
        `standard (?:of care|treatment|therapy|protocol)|guidelines?|nccn|dcgi|fda|cdsco|published|peer[- ]reviewed|(?:well[- ])?established (?:treatment|therapy|procedure)|modern treatments?|${NOT} ~ (?:unproven|experimental)`,
      ),
    },
    {
      name: 'that an ectopic pregnancy is excepted',
      says: phrases(
        'ectopic|tubal|fallopian|salping*|(?:embryo|pregnancy|foetus) ~~ (?:tube|outside the (?:womb|uterus))',
      ),
    },
    {
      name: 'that the policy includes this cover',
      says: phrases(
        'add-?on|rider|endorsement|(?:policy|schedule|plan) ~ (?:includes?|covers|carries|provides)|maternity (?:cover|benefit|extension)',
      ),
      isEvidence: true,
    },
    {
      name: 'that the sport was not professional',
      says: phrases(
        `amateur|recreation*|hobby|leisure|friendly (?:match|game)|${NOT} ~ professional*|professionals? only|only ~ professional*`,
      ),
    },
    {
      name: 'that no law was broken with intent',
      says: phrases(`criminal intent|valid (?:driving )?licen[cs]e|pillion|${NOT} ~ (?:offence|charge-?sheet*|breach)`),
    },
    {
      name: 'that active treatment was given',
      says: phrases(`active(?:ly)? (?:line of )?treat*|${NOT} ~ (?:evaluation|investigations?|rest cure|tests)`),
    },
    {
      name: 'that the condition is not congenital',
      says: phrases(`acquired|internal congenital|${NOT} ~ (?:congenital|from birth|since birth)`),
    },
    { name: 'that it was care to save a life', says: phrases('life[- ](?:threatening|saving)|stabili[sz]ation') },
    { ...UNRELATED, name: 'that the excluded cause is not the cause', isSupporting: true },
    { ...ACCIDENT, isSupporting: true },
    {
      name: 'that it was medically necessary',
      says: phrases('medical(?:ly)? (?:necess*|need*|indicat*)'),
      isSupporting: true,
    },
    PRE_APPROVED,
  ],
  subject: phrases(
    'exclu*|excl ?\\d+|clause|cosmetic|alcohol|obesity|unproven|experimental|infertility|congenital|sport|maternity',
  ),
  advice: 'Show why the exclusion, as the policy words it, does not reach this treatment.',
};
