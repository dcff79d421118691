import { ACCEPTED, REFUSED } from './words';

const FIRST_ERROR_STATUS = 400;
const LAST_ERROR_STATUS = 599;
/** A longer text is a whole page, which may speak of errors in any connection. */
const MAX_MESSAGE = 600;
/** A longer answer is a list, whose rows may speak of other claims. */
const MAX_JSON = 4000;
const MAX_DEPTH = 3;
const SAYS_WELL = /^(?:is_?)?(?:ok|success\w*|status|result|uploaded|accepted|saved|valid|message|msg|d)$/i;
const SAYS_ILL = /^(?:has_?|is_?)?err(?:ors?)?(?:_?(?:message|msg))?$/i;

/** Many portals fill their error field in every answer. */
const NO_ERROR = /^(?:0*|false|n\/?a|null|none|no errors?|ok|success|[\w ]*(?<!not .*|un)successful(?:ly)?)\.?$/i;
const HTTP_CODE = /^(?:status|code|(?:http|status|response)_?code)$/i;
const NOT_TAKEN = /\bnot (?:been |yet )?(?:submitted|registered)|session (?:has )?(?:expired|timed)|\bagain\b/i;
/** A password box, or a title or heading that asks the clerk in. */
const SIGN_IN_PAGE =
  /<input[^>]{0,300}type=["']?password|<(?:title|h1|h2)[^>]{0,300}>[^<]{0,80}\b(?:log|sign)[ -]?in\b/i;
const SIGN_IN_ADDRESS = /(?:log|sign)[_-]?[io]n|\b(?:sso|saml|oauth2?|auth)\b|expired|timeout/i;
/** A receipt may keep a box for changing the password. A sign-in page may say "logged out successfully". */
const TAKEN =
  /(?:submitted|uploaded|registered|lodged) successfully|successfully (?:submitted|uploaded)|acknowledge?ment n/i;

const saysNo = (text: string) =>
  text.length <= MAX_MESSAGE && (REFUSED.test(text) || NOT_TAKEN.test(text)) && !ACCEPTED.test(text);
const isError = (said: unknown): boolean =>
  typeof said === 'object' ? Object.values(said ?? {}).some(isError) : !NO_ERROR.test(`${said}`);
const isErrorStatus = (status: number) => status >= FIRST_ERROR_STATUS && status <= LAST_ERROR_STATUS;

function reportsFailure(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return false;
  return Object.entries(value).some(([name, said]) => {
    if (SAYS_ILL.test(name)) return isError(said);
    if (depth === 1 && HTTP_CODE.test(name) && isErrorStatus(Number(said))) return true;
    if (SAYS_WELL.test(name) && (said === false || (typeof said === 'string' && saysNo(said)))) return true;
    return reportsFailure(said, depth + 1);
  });
}

/** Whether an answer turns a request down. Many portals say so in the body of a 200, or by a sign-in page. */
export function isRefusal(status: number, body: string, redirectedTo = ''): boolean {
  if (status === 0 || status >= FIRST_ERROR_STATUS || SIGN_IN_ADDRESS.test(redirectedTo)) return true;
  try {
    return reportsFailure({ result: JSON.parse(body.slice(0, MAX_JSON)) });
  } catch {
    return saysNo(body) || (SIGN_IN_PAGE.test(body) && !TAKEN.test(body));
  }
}

const NAMES_THE_FILE = /(?:id|url|key|ref\w*|path|token)$/i;
const CODES = /^(?:\w*status\w*|(?:resp\w*|res\w*|ret\w*|err\w*)?_?code|result|state|flag)$/i;
/** Older services answer in one line: "1|DOC4471", "ERR:disk full". */
const LEADING_CODE = /^(?:-?\d{1,2}|[A-Z]{1,7})(?=[|:~^])/;
const leadingCode = (line: string) => LEADING_CODE.exec(line)?.[0] ?? '';

function partsOf(value: unknown, depth = 0): string[] {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return partsOf(value[0], depth + 1);
  return Object.entries(value).flatMap(([name, said]) => {
    if (typeof said === 'object') return partsOf(said, depth + 1);
    if (LEADING_CODE.test(`${said}`) && SAYS_WELL.test(name)) return `${name}=${leadingCode(`${said}`)}`;
    return CODES.test(name) ? `${name}=${said}` : NAMES_THE_FILE.test(name) && said ? name : [];
  });
}

/**
 * An answer's codes, and the names of the ids that it gives. A portal answers every upload that it takes in one way,
 * so an answer unlike the others is a doubt, in whatever words or codes it refuses.
 */
export function shapeOf(body: string): string {
  try {
    return partsOf(JSON.parse(body)).sort().join();
  } catch {
    return leadingCode(body);
  }
}
