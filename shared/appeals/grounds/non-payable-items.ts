import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { ADD_ON, MISCALCULATED, PRE_APPROVED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const NON_PAYABLE_ITEMS: Ground = {
  arguments: [
    {
      name: 'that the policy has cover for consumables',
      hints: phrases('bought|paid|extra|premium|cover*|benefit|schedule|opted|very|exactly|purpose|precisely'),
      says: phrases(
        ADD_ON,
        'consumables? (?:cover|benefit|protect*)|(?:claim|care) (?:protector|shield)|safeguard|protect benefit|(?:bought|purchased|opted|took|taken) ~ cover*',
      ),
      isEvidence: true,
    },
    {
      name: 'that the items are not on the list',
      hints: phrases('list|annexure|drug|medicine|implant|wrongly|not|nowhere|payable|confus*'),
      says: phrases(
        `${NOT} ~~ (?:lists?|listed|annexures?)|(?:is|are) (?:an? )?(?:\\w+ )?(?:implants?|drugs?|medicines?)|(?:list|annexure) ~~ ${NOT} (?:include|contain|name|mention|cover|have)*|(?:wrongly|mis-?) ?(?:classif*|tagg*|treated|marked|put|grouped|label*|clubbed|categori*)|(?:are|is) (?:an? )?(?:\\w+ )?(?:drugs?|medicines?|implants?),? (?:and )?not|not (?:an? )?(?:consumables?|non-? ?medical|toiletr*)`,
      ),
    },
    {
      name: 'that the items were part of the treatment',
      says: phrases(
        '(?:integral|essential|indispensable|necessary|part of) ~ (?:treatment|surgery|procedure|operation|therapy)|prescribed|medically (?:necessary|required)|therapeutic',
      ),
      isEvidence: true,
    },
    {
      name: 'that the deduction is not itemised',
      says: phrases(`${NOT} ~ (?:break-?up|item-?wise|itemis*|which items)|lump ?sum`),
    },
    MISCALCULATED,
    PRE_APPROVED,
  ],
  subject: phrases('non-? ?(?:payable|medical)*|consumables?|items?|list|gloves|disposables?'),
  advice: 'Show that the items are not on the list, or that the policy has cover for consumables.',
};
