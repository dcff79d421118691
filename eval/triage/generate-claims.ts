import { addDays } from '@shared/text/dates';
import type { ClaimLine } from '@shared/triage/claim-line';
import { asTyped } from './as-typed';
import { dice as diceOf } from './dice';
import { type Customer, INCIDENTS, type Line, townOf } from './town';

const FIRST_DAY = '2026-01-01';
const DAYS = 273;
const CONFIRMED_SHARE = 0.6;
const CLEARED_SHARE = 0.02;
const COMMON_STORY = 'The vehicle was parked outside the house and an unknown vehicle hit it in the night.';

/** What one claim is made from. Whatever is left out is drawn as for an ordinary honest claim. */
interface Plan {
  line?: Line;
  customer?: Partial<Customer>;
  provider?: string;
  professional?: string;
  agent?: string;
  incident?: [kind: string, detail: string];
  story?: string;
  policyAge?: number;
  share?: number;
  delay?: number;
  fraud?: boolean;
  ring?: string;
}

/** Nine months of synthetic closed claims: ordinary ones, honest decoys, seven rings and a few lone frauds. */
export function generateClaims(seed: number, ordinary = 1_100): ClaimLine[] {
  const dice = diceOf(seed);
  const { between, chance, pick, favour, fraction } = dice;
  const town = townOf(dice);
  const claims: ClaimLine[] = [];
  const anyLine = () => pick(['health', 'motor'] as const);
  const incidentOf = (line: Line): [string, string] => {
    const [kind, details] = pick(Object.entries(INCIDENTS[line]));
    return [kind, pick(details)];
  };

  function add({ line = anyLine(), fraud = false, ring, ...plan }: Plan, day = between(0, DAYS - 1)) {
    const customer = { ...town.customer(), ...plan.customer };
    const provider = favour(town.providers[line]);
    const [kind, detail] = plan.incident ?? incidentOf(line);
    const intimatedOn = addDays(FIRST_DAY, day);
    const incidentOn = addDays(intimatedOn, -(plan.delay ?? Math.floor(fraction() ** 5 * 25)));
    const sumInsured = pick([300_000, 500_000, 700_000, 1_000_000]);
    const honestDecision = chance(CLEARED_SHARE) ? 'cleared' : 'approved';
    const typed = asTyped.bind(null, dice);
    const story =
      line === 'motor'
        ? `A ${kind} at about ${between(1, 11)} ${pick(['am', 'pm'])} near the ${pick(['market', 'flyover', 'school', 'toll gate'])}. The ${detail} were damaged.`
        : `Admitted for ${between(2, 7)} days with ${detail}, and treated for ${kind}.`;
    claims.push({
      claimNumber: `SYN-${seed}-${claims.length + 1}`,
      ...{ line, intimatedOn, incidentOn, sumInsured },
      policyStart: addDays(incidentOn, -(plan.policyAge ?? between(5, 1_400))),
      claimedAmount: Math.round(sumInsured * (plan.share ?? 0.03 + fraction() ** 4 * 0.8)),
      claimant: {
        name: typed('name', customer.name),
        phone: typed('phone', customer.phone),
        address: typed('address', customer.address),
      },
      payeeAccount: typed('account', customer.account),
      vehicle: line === 'motor' ? typed('vehicle', customer.vehicle) : undefined,
      provider: typed('provider', plan.provider ?? provider.name),
      professional: typed('professional', plan.professional ?? pick(provider.staff)),
      agent: typed('agent', plan.agent ?? favour(town.agents)),
      incidentType: kind,
      narrative: plan.story ?? story,
      verdict: {
        decision: fraud ? (chance(CONFIRMED_SHARE) ? 'fraud' : 'approved') : honestDecision,
        closedOn: addDays(intimatedOn, between(10, 40)),
      },
      truth: fraud ? 'fraud' : 'genuine',
      ring,
    });
  }
  const times = (count: number, work: () => void) => Array.from({ length: count }, work);

  times(ordinary, () => add({}));

  // Honest decoys. The busy providers and agents are among the ordinary claims.
  times(30, () => {
    const { name, phone, address, account } = town.customer();
    const relative = () => (chance(0.1) ? town.name() : town.name(name.split(' ')[1]));
    times(between(2, 3), () => add({ line: 'health', customer: { name: relative(), phone, address, account } }));
  });
  times(25, () => {
    const [customer, line] = [town.customer(), anyLine()];
    times(between(2, 4), () => add({ line, customer }));
  });
  times(40, () => add({ line: 'motor', story: COMMON_STORY }));
  times(40, () => add({ customer: { account: `XXXXXXXX${pick(['1234', '4821', '0007'])}` } }));
  times(40, () => add({ customer: { phone: pick(['9999999999', '0000000000', '9876543210']) } }));

  function addRing(ring: string, plan: () => Plan) {
    const start = between(0, 60);
    times(between(6, 14), () => add({ ...plan(), fraud: true, ring }, between(start, DAYS - 1)));
  }
  for (const shared of ['phone', 'account', 'address'] as const) {
    const customer = { [shared]: town.customer()[shared] };
    addRing(`one ${shared}`, () => ({ customer }));
  }
  const line = anyLine();
  const team = {
    line,
    provider: pick(town.providers[line]).name,
    professional: town.name(),
    incident: incidentOf(line),
  };
  addRing('one team', () => team);
  const wreck: Plan = { line: 'motor', customer: { vehicle: town.customer().vehicle }, incident: incidentOf('motor') };
  addRing('one wreck', () => wreck);
  const [building, agent] = [town.building(), pick(town.agents.slice(20))];
  addRing('young policies, one building', () => ({ customer: town.customer(building), policyAge: between(5, 45) }));
  addRing('young policies, one agent', () => ({ agent, policyAge: between(5, 45) }));
  times(6, () =>
    add({ fraud: true, policyAge: between(5, 200), share: 0.4 + fraction() * 0.6, delay: between(0, 30) }),
  );

  return claims.sort((a, b) => a.intimatedOn.localeCompare(b.intimatedOn));
}
