import { NOT } from '../../text/negation';
import { anyOf, phrases } from '../../text/phrases';
import { MISCALCULATED, NO_SUCH_TERM, PRE_APPROVED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

const SPARED = anyOf(
  'pharmacy|medicines?|medications?|drugs?|dawai*|implants?|diagnostics?|investigations?|lab|tests|consumables|devices?|stents?|mesh|scans?',
);
const SCALED = anyOf(
  'proportion*|pro-? ?rat*|scal*|ratio|cut|deduct*|reduc*|associated|room[- ]linked|slash*|trim*|kaat*|kat*|haircut|shav*|percentage',
);
const ROOM = anyOf('rooms?|wards?|beds?|class|category|categories|accommodation');

export const ROOM_RENT: Ground = {
  arguments: [
    {
      name: 'that the stay was in intensive care, and not in a room',
      says: phrases('[mis]?icu|iccu|ccu|intensive care|critical care'),
      isEvidence: true,
    },
    {
      name: 'that prices do not vary by room class',
      hints: phrases(
        'same|exactly|whether|whichever|general|deluxe|suite|surgeon|theatre|fees?|rates?|pays?|only the|difference|extra rent|price',
      ),
      says: phrases(
        `${NOT} ~ differential|differential ~ ${NOT}|(?:same|uniform*|identical|flat|one|single|common|fixed|equal*|alike) ~~ (?:all|every|any|whichever|whatever|irrespective|regardless|across|each|no matter|har|sab*) ~ ${ROOM}`,
        `(?:all|every|whichever|whatever|irrespective|regardless|across|har|sab*) ~ ${ROOM} ~~ (?:same|uniform|identical|alike)|(?:same|identical) ~ (?:whether|in (?:the )?general)`,
        `(?:fees?|rates?|tariff|prices?|charges|billing) (?:\\w+ ){0,3}${NOT} (?:\\w+ )?(?:vary|varies|differ*|change|depend*|linked|go up|rise|graded)|not (?:charge|bill|price) ~ (?:by|according to|as per|differently|more)`,
      ),
    },
    {
      name: 'that pharmacy, implants and diagnostics cannot be scaled',
      hints: phrases(
        'only|heads|whole bill|entire bill|room[- ]linked|associated|nursing|scal*|ratio|cost the same|chemist|tablets|strip',
      ),
      says: phrases(SPARED),
      given: phrases(SCALED, `${NOT} ~ (?:depend|vary|change|link)*|exempt*|in full`),
    },
    {
      ...MISCALCULATED,
      name: 'that the room rent was scaled by too much',
    },
    {
      name: 'that no room of the eligible class was free',
      hints: phrases(
        'full|occupied|vacant|free|choice|chose|choose|only (?:bed|room)|that (?:night|day)|shared|sharing|had to|forced|upgrade*',
      ),
      says: phrases(
        `${NOT} ~~ (?:available|vacant|free|vacancy|khali)|(?:non-?|un)availab*|${ROOM} ~ (?:full|all (?:occupied|taken)|were (?:occupied|taken))`,
      ),
    },
    {
      name: 'that isolation was medically needed',
      says: phrases('isolat*|barrier nursing|neutropeni*'),
      isEvidence: true,
    },
    {
      name: 'that the room was within the entitlement',
      says: phrases(
        `(?:within|under|below|inside) (?:\\w+ ){0,3}(?:eligib*|entitle*|limit|cap)|(?:entitled|eligible) (?:to|for) ~ (?:single|private|any)|(?:policy|schedule|plan) ~ (?:allows?|permits?|covers|gives) ~ (?:single|private|any room)`,
      ),
      isEvidence: true,
    },
    { name: 'that a package is not scaled', says: phrases('package') },
    NO_SUCH_TERM,
    PRE_APPROVED,
  ],
  subject: phrases('rooms?|rent|proportion*|ward|icu|pro-? ?rat*'),
  advice: 'Name the heads that may not be scaled, or show that charges do not vary with the room.',
};
