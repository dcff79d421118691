import { anyOf, phrases } from '../../text/phrases';
import { NO_GROUND } from '../arguing/common-arguments';
import type { Ground } from '../arguing/ground';

const SENT = anyOf(
  'sent|submitted|uploaded|couriered|delivered|handed|furnished|supplied|provided|forwarded|dispatched|e-?mailed|given|shared|filed|bhej*',
);
const PAPER = anyOf(
  'papers?|documents?|reports?|receipts?|bills?|summary|sheets?|records?|invoice|stickers?|notes|forms?|cheque|kyc|id|proof|certificates?|prescriptions?|originals?|cop(?:y|ies)|mlc|fir|chart|card|items?|everything|all',
);

export const MISSING_DOCUMENTS: Ground = {
  arguments: [
    {
      ...NO_GROUND,
      name: 'that missing papers are no ground to close a claim',
    },
    {
      name: 'that the papers asked for are now supplied',
      hints: phrases('asked|wanted|sought|query|now|here|both|enclos*|attach*|complete|nothing (?:is )?pending|reopen'),
      says: phrases(
        `${PAPER} ~~ (?:enclosed|attached|annexed|appended|herewith|now (?:being )?${SENT}|(?:are|is) (?:being )?${SENT}|re-?(?:sent|submitted|uploaded)|${SENT} (?:now|today|again|with this)|(?:are|is) (?:here|with this)|bhej*|laga*)`,
        `(?:enclos*|attach*|annex*|sending|submitting|uploading|(?:now|hereby|we) (?:submit|send|furnish|supply|provide)|pfa|please find|here (?:is|are)|re-?(?:sending|submitting)|herewith) ~~ ${PAPER}`,
      ),
      isEvidence: true,
    },
    {
      name: 'that the papers had already been sent',
      hints: phrases('already|earlier|courier*|delivered|received|signed|stamp*|your office|portal|again|second time'),
      says: phrases(
        `already (?:been )?(?:${SENT}|with you|on your)|(?:were|was|had been|had) ${SENT} ~ (?:on|earlier|along|with the|in time|by|through|vide)|acknowledg*|proof of delivery|pod|courier (?:receipt|slip)|docket`,
      ),
      isEvidence: true,
    },
    {
      name: 'that the paper asked for does not exist or apply',
      says: phrases(
        `(?:no|not) ~ (?:mlc|fir|implant|police) ~~ (?:because|as|since)|(?:because|as|since) ~~ no (?:mlc|fir|implant|police)|(?:does|do) not (?:exist|arise|apply)|not applicable|not a medico|no (?:mlc|fir|implant) (?:was|is) (?:made|required|needed|registered|used)`,
      ),
    },
    {
      name: 'that the payer must collect records from the hospital',
      says: phrases('(?:collect|obtain|call for)* ~~ (?:from the hospital|directly)'),
    },
  ],
  subject: phrases(PAPER, 'query|submit*'),
  advice: 'Enclose each paper that was asked for and name it, or say why it does not exist.',
};
