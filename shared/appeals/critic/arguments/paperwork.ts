import { NOT } from '../../../text/negation';
import { anyOf, phrases } from '../../../text/phrases';
import { SHOWN } from '../reading/common-words';
import type { Answers, Argument } from './argument';
import { DOCTOR_AGREES, PRE_APPROVED } from './common-arguments';

const SENT = anyOf(
  'sent|submitted|uploaded|couriered|delivered|handed|furnished|supplied|provided|forwarded|dispatched|e-?mailed|given|shared|filed|bhej*',
);
const PAPER = anyOf(
  'papers?|documents?|reports?|receipts?|bills?|summary|sheets?|records?|invoice|stickers?|notes|forms?|cheque|kyc|id|proof|certificates?|prescriptions?|originals?|cop(?:y|ies)|mlc|fir|chart|card|items?|everything|all',
);

const NO_GROUND: Argument = {
  name: 'a lapse of form is no ground to refuse a genuine claim',
  hints: phrases(
    'genuine|honest|valid|alone|only|merely|just because|technical*|ground|rules?|circular|can not|should not|formality',
  ),
  says: phrases(
    `${NOT} ~~ (?:reject*|repudiat*|den(?:y|ied)|fail|refus*|clos*|defeat*|thrown out|forfeit*|lost) ~~ (?:alone|merely|only|solely|just|technical*|delay|late*|want of)`,
    `(?:delay|late*|technicality) ~ ${NOT} (?:\\w+ ){0,3}(?:ground|reason|basis|defeat|bar)|irdai?|master circular|regulator*|mere(?:ly)? (?:a )?(?:technical*|procedural)`,
  ),
};

export const LATE_INTIMATION: Answers = {
  subject: phrases('intimat*|delay*|late|inform*|notif*|notice|submi*|told'),
  advice: 'Say when the payer was told, and what made it impossible to tell them sooner.',
  arguments: [
    {
      name: 'an emergency left no chance to give notice',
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
      name: 'an emergency left no chance to give notice',
      says: phrases(
        `${NOT} (?:in (?:an? |any )?)?(?:fit )?(?:state|condition|position) to|(?:was|were|came|lives?) alone|(?:only|lone|sole|no) (?:attendant|relative|family member|companion)|(?:nobody|no one) ~ (?:inform|call|with|knew)|beyond ~ control|unavoidabl*|bereave*|passed away|died|emergency certificate ~ (?:enclosed|attached)`,
      ),
    },
    {
      name: 'the delay did the payer no harm',
      hints: phrases('verif*|inspect*|investigat*|records|open|welcome|nothing|no|lost|loss|difference|harm|still'),
      says: phrases(
        `${NOT} ~ (?:prejudic*|harm*|hamper*|hinder*|prevent*|disadvantag*)|lost nothing|(?:open|available|free) (?:for|to) ~ (?:verif*|inspect*|investigat*|audit)`,
      ),
    },
    {
      name: 'notice was given in time',
      says: phrases(
        '(?:intimat*|inform*|notif*|mail*|e-?mail*|called|submitted) ~~ (?:(?:well )?(?:in|on) time|(?:well )?within (?:the )?(?:24|48|time|limit|stipulated|permitted|window)|same (?:day|night|evening)|day of admission|before (?:the )?admission|in advance)|(?:was|is) no delay|not (?:late|delayed)',
      ),
      isEvidence: true,
    },
    {
      name: "the payer's own line was down",
      says: phrases(
        '(?:portal|server|website|helpline|toll[- ]free|call cent*|line|system|app) ~ (?:down|not (?:work|respond|reach|open|connect)*|unreachable|error|outage|unanswered|busy|failed)|outage|bounced',
      ),
    },
    {
      name: 'something outside the family kept the notice back',
      says: phrases(
        'floods?|cyclone|curfew|lockdown|strike|bandh|landslide|(?:internet|network|power) (?:shutdown|failure|cut)',
      ),
    },
    NO_GROUND,
    PRE_APPROVED,
  ],
};

export const MISSING_PAPERS: Answers = {
  subject: phrases(PAPER, 'query|submit*'),
  advice: 'Enclose each paper that was asked for and name it, or say why it does not exist.',
  arguments: [
    {
      name: 'the papers asked for are now supplied',
      hints: phrases('asked|wanted|sought|query|now|here|both|enclos*|attach*|complete|nothing (?:is )?pending|reopen'),
      says: phrases(
        `${PAPER} ~~ (?:enclosed|attached|annexed|appended|herewith|now (?:being )?${SENT}|(?:are|is) (?:being )?${SENT}|re-?(?:sent|submitted|uploaded)|${SENT} (?:now|today|again|with this)|(?:are|is) (?:here|with this)|bhej*|laga*)`,
        `(?:enclos*|attach*|annex*|sending|submitting|uploading|(?:now|hereby|we) (?:submit|send|furnish|supply|provide)|pfa|please find|here (?:is|are)|re-?(?:sending|submitting)|herewith) ~~ ${PAPER}`,
      ),
      isEvidence: true,
    },
    {
      name: 'the papers had already been sent',
      hints: phrases('already|earlier|courier*|delivered|received|signed|stamp*|your office|portal|again|second time'),
      says: phrases(
        `already (?:been )?(?:${SENT}|with you|on your)|(?:were|was|had been|had) ${SENT} ~ (?:on|earlier|along|with the|in time|by|through|vide)|acknowledg*|proof of delivery|pod|courier (?:receipt|slip)|docket`,
      ),
      isEvidence: true,
    },
    {
      name: 'the paper asked for does not exist or apply',
      says: phrases(
        `(?:no|not) ~ (?:mlc|fir|implant|police) ~~ (?:because|as|since)|(?:because|as|since) ~~ no (?:mlc|fir|implant|police)|(?:does|do) not (?:exist|arise|apply)|not applicable|not a medico|no (?:mlc|fir|implant) (?:was|is) (?:made|required|needed|registered|used)`,
      ),
    },
    {
      name: 'the payer must collect records from the hospital',
      says: phrases('(?:collect|obtain|call for)* ~~ (?:from the hospital|directly)'),
    },
    NO_GROUND,
  ],
};

export const DISCREPANCY: Answers = {
  subject: phrases(
    'discrepan*|mismatch*|differ*|misrepresent*|records?|entry|entries|dates?|names?|spel*|inconsisten*',
  ),
  advice: 'Explain the difference, and point to the records made at the time that agree with each other.',
  arguments: [
    {
      name: 'the difference is a clerical slip',
      hints: phrases(
        'typist|clerk|typed|keyed|wrote|resident|junior|mistake|error|wrong|instead|correct*|right|actual*|should (?:read|be)|meant|only one',
      ),
      says: phrases(
        'typo*|typist|clerical|slip|(?:typing|spelling|data[- ]entry|transcription|writing|printing|keying|human|honest|innocent|entry) (?:error|mistake)|mis-?(?:typed|spel*|print*|keyed|copied)|(?:wrongly|mistakenly|inadvertently|erroneously|accidentally) (?:\\w+ )?(?:typed|written|wrote|entered|recorded|noted|mentioned|printed|keyed|put)|(?:by|in) (?:mistake|error|oversight)|galti|transpos*|swapped|corrigendum|(?:typed|keyed|wrote) ~ (?:instead of|in place of|wrong*)',
      ),
    },
    {
      name: 'the records made at the time agree',
      hints: phrases(
        'every other|all other|other (?:paper|record)s?|same|throughout|chart|register|notes|nursing|agree*|each',
      ),
      says: phrases(
        '(?:records?|papers|charts?|notes|documents|register|reports?|entries) ~~ (?:agree|match|tally|consistent*|corroborat*|same (?:date|time|story|name)|all (?:show|say|give|carry|record))|contemporaneous',
      ),
    },
    {
      name: 'both names are one person',
      says: phrases(
        'same (?:person|patient|individual|lady|man|woman)|maiden|married name|alias|initials|affidavit|gazette',
      ),
    },
    {
      name: 'the patient was in the hospital',
      says: phrases(
        'cctv|(?:taken|gone|shifted|away|was) ~ (?:radiology|scan|xray|ultrasound|ct|dialysis) ~~ (?:visit*|investigator|officer)|(?:visit*|investigator|officer) ~~ (?:radiology|scan|xray|ultrasound)',
      ),
    },
    {
      name: 'the payer has not proved it',
      says: phrases(
        `(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:evidence|proof|report|particulars|fraud|what|which)|burden of proof|onus`,
      ),
    },
    DOCTOR_AGREES,
  ],
};

export const OTHER_GROUNDS: Answers = {
  subject: phrases('clause|policy|claim|reason|ground|hospital|treatment|records?'),
  advice: "Answer the payer's stated ground with a fact from this patient's record.",
  arguments: [
    {
      name: 'the payer gave no ground in the policy',
      says: phrases(
        `${NOT} ~ (?:clause|reason|ground|policy term)s? ~ (?:cited|given|stated|quoted|mentioned)|(?:${NOT} (?:\\w+ )?${SHOWN}|${SHOWN} no) ~ (?:clause|reason|ground|term)s?|claims? review committee`,
      ),
    },
    {
      name: 'the hospital meets the definition',
      says: phrases('registered|registration|rohini|nabh|clinical establishments?|\\d+[- ]bed*'),
      isEvidence: true,
    },
    {
      name: 'it is not a duplicate claim',
      says: phrases(
        `${NOT} ~ duplicate|(?:separate|different|distinct) (?:admissions?|episodes?|sittings?|cycles?|eyes?|claims?)`,
      ),
    },
    PRE_APPROVED,
  ],
};
