/** The lines that open and close the body of a letter. */
export const SALUTATION = /^(?:(?:dear|respected|hello|hi)\b[^:]{0,60}|(?:sir|madam|प्रिय|महोदय).{0,12})$/i;
export const SIGN_OFF = /^(?:yours\b|(?:\w+ (?:& |and )?){0,2}regards|sincerely|authori[sz]ed signatory|भवदीय)/i;
