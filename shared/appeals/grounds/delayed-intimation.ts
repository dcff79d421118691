import { NOT } from '../../text/negation';
import { phrases } from '../../text/phrases';
import { NO_GROUND, PRE_APPROVED } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

export const DELAYED_INTIMATION: Ground = {
  arguments: [
    {
      name: 'that intimation was sent in time',
      says: phrases(
        '(?:intimat*|inform*|notif*|mail*|e-?mail*|called|submitted) ~~ (?:(?:well )?(?:in|on) time|(?:well )?within (?:the )?(?:24|48|time|limit|stipulated|permitted|window)|same (?:day|night|evening)|day of admission|before (?:the )?admission|in advance)|(?:was|is) no delay|not (?:late|delayed)',
      ),
      isEvidence: true,
    },
    {
      name: 'that an emergency, or a cause beyond control, delayed it',
      hints: phrases(
        'night|ambulance|senseless|serious|nobody|no one|bedside|attend*|family|relatives?|could not|unable|impossible|as soon as|once|stable|recover*|life|surgery|operated|straight|knew',
      ),
      says: phrases(
        'emergency(?! certificate)|casualty|rushed|unconscious*|comatose|coma|altered sensorium|critical*|[mis]?icu|ventilator|shock|collapsed?|life[- ]threatening|sudden*|unplanned|behosh|sedated|delirious|fighting for',
        '(?:middle|dead) of the night|midnight|(?:straight|directly|immediately) ~ (?:theatre|ot|surgery|cath)|saving (?:his|her|the) life',
      ),
      isEvidence: true,
    },
    {
      ...NO_GROUND,
      name: 'that delay alone is no ground to reject',
    },
    {
      name: 'that an emergency, or a cause beyond control, delayed it',
      says: phrases(
        `${NOT} (?:in (?:an? |any )?)?(?:fit )?(?:state|condition|position) to|(?:was|were|came|lives?) alone|(?:only|lone|sole|no) (?:attendant|relative|family member|companion)|(?:nobody|no one) ~ (?:inform|call|with|knew)|beyond ~ control|unavoidabl*|bereave*|passed away|died|emergency certificate ~ (?:enclosed|attached)`,
      ),
    },
    {
      name: 'that the delay did the payer no harm',
      hints: phrases('verif*|inspect*|investigat*|records|open|welcome|nothing|no|lost|loss|difference|harm|still'),
      says: phrases(
        `${NOT} ~ (?:prejudic*|harm*|hamper*|hinder*|prevent*|disadvantag*)|lost nothing|(?:open|available|free) (?:for|to) ~ (?:verif*|inspect*|investigat*|audit)`,
      ),
    },
    {
      name: "that the payer's own line was down",
      says: phrases(
        '(?:portal|server|website|helpline|toll[- ]free|call cent*|line|system|app) ~ (?:down|not (?:work|respond|reach|open|connect)*|unreachable|error|outage|unanswered|busy|failed)|outage|bounced',
      ),
    },
    {
      name: 'that something outside the family kept the notice back',
      says: phrases(
        'floods?|cyclone|curfew|lockdown|strike|bandh|landslide|(?:internet|network|power) (?:shutdown|failure|cut)',
      ),
    },
    PRE_APPROVED,
  ],
  subject: phrases('intimat*|delay*|late|inform*|notif*|notice|submi*|told'),
  advice: 'Say when the payer was told, and what made it impossible to tell them sooner.',
};
