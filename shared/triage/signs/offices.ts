import { groupBy } from '../../group-by';
import { type FiledClaim, isFraud, type PastClaim, TIES, type Tie } from '../marks/filed-claim';
import { type History, othersWith } from './history';
import { areStrangers, countFamilies, differ, distinct, shares } from './kinship';
import { likenessSigns } from './likeness';
import { describeVerdicts, type Sign, stepOn, verdictPoints } from './sign';
import { LINK } from './weights';

type Office = 'provider' | 'agent';

/** Leaves room for an office's name that was typed another way. */
const MIN_SHARE_OF_USERS = 0.75;
/** A crooked provider also has honest customers, so its account refers only on this many frauds to each honest claim. */
const FRAUDS_TO_AN_HONEST = 3;

const liveTogether = (one: PastClaim, other: PastClaim) =>
  !areStrangers(one, other) || shares('address', one, other) || shares('phone', one, other);

/** Whether the provider's customers were already being paid to some other account, and none honestly to this one. */
async function hasOtherAccount(claim: FiledClaim, history: History): Promise<boolean> {
  const atProvider = await othersWith('provider', claim, history);
  const isOnIt = (other: PastClaim) => shares('payeeAccount', claim, other);
  const unblamed = atProvider.filter((other) => other.marks.payeeAccount && !isFraud(other));
  const since = atProvider.findLast(isOnIt)?.intimatedOn ?? claim.intimatedOn;
  // The other account must have more households than this one has earlier claims, up to three.
  const enough = atProvider.filter(isOnIt).length > 1 ? 3 : 2;
  const isOlderOffice = (claims: PastClaim[]) =>
    distinct(claims, liveTogether).length >= enough && claims.some((one) => one.intimatedOn < since);
  const byAccount = groupBy(unblamed, ({ marks }) => marks.payeeAccount);
  return (
    unblamed.filter((other) => other.verdict && isOnIt(other)).length < 2 && [...byAccount.values()].some(isOlderOffice)
  );
}

/** Where all of a desk's business comes through one office, coming through it explains nothing. */
const hasRivals = async (office: Office, claim: FiledClaim, history: History) =>
  (await history.latest()).some((other) => differ(office, claim, other));

/** Cashless claims are paid to the provider, and a help desk or an agent may give its own phone. */
export async function officeOf(
  by: Tie,
  claim: FiledClaim,
  strangers: PastClaim[],
  history: History,
): Promise<Office | null> {
  if (strangers.length === 0) return null;
  const customersOf = (office: Office) => {
    const users = [claim, ...strangers].filter(({ marks }) => marks[office]);
    const alike = users.filter((one) => shares(office, users[0] ?? one, one));
    // A provider that is not given was left out, but many customers have no agent.
    const isMost = office === 'provider' || alike.length * 2 > strangers.length + 1;
    return isMost && alike.length >= users.length * MIN_SHARE_OF_USERS ? alike : [];
  };
  if (by === 'payeeAccount')
    return customersOf('provider').length > 0 && !(await hasOtherAccount(claim, history)) ? 'provider' : null;
  for (const office of by === 'phone' ? (['provider', 'agent'] as const) : []) {
    const [first, second] = customersOf(office);
    if (first && second && (await hasRivals(office, first, history))) return office;
  }
  return null;
}

/** What an identifier says that may be an office's own. */
export async function officeSigns(
  by: Tie,
  office: Office,
  claim: FiledClaim,
  users: PastClaim[],
  history: History,
): Promise<Sign[]> {
  const says = `Only customers of one ${TIES[office].name} give this ${TIES[by].name}, so it may be the office's own.${describeVerdicts(users)}`;
  const sign: Sign = { by, points: 0, says, claims: users, fact: 'office' };
  const frauds = users.filter(isFraud).length;
  const honest = users.filter(({ verdict }) => verdict).length - frauds;
  if (honest > frauds) return [sign];
  if (by === 'phone') {
    sign.points = stepOn(LINK.office, countFamilies(users)) + verdictPoints(users);
    return [
      sign,
      ...(await likenessSigns(claim, sign, office === 'agent' ? [office] : [office, 'professional'], history)),
    ];
  }
  // Being paid to one's provider is ordinary, so it takes a fraud, or a desk too new to know what is ordinary.
  const isInDoubt = frauds > 0 || (users.length === 1 && !(await hasRivals(office, claim, history)));
  const verdicts = frauds >= honest * FRAUDS_TO_AN_HONEST ? verdictPoints(users) : 0;
  return [{ ...sign, points: isInDoubt ? stepOn(LINK.office, 1) + verdicts : 0 }];
}
