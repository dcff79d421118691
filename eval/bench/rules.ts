// One packet against 100 to 10,000 rules: the rulebook's index beside two general rule engines.
// npx tsx eval/bench/rules.ts
import assert from 'node:assert/strict';
import { diagnosesOf } from '@shared/claims/scope';
import { checkPacket } from '@shared/rules/check-packet';
import type { Packet } from '@shared/rules/packet';
import type { Rule } from '@shared/rules/rule';
import { Rulebook } from '@shared/rules/rulebook';
import { LogicEngine } from 'json-logic-engine';
import { Engine } from 'json-rules-engine';
import { Bench } from 'tinybench';
import { manyRules } from './many-rules';

const SIZES = [100, 1000, 10_000];
const PACKETS = 64;
const ON = '2026-12-01';

const packetFor = ({ scope }: Rule): Packet => ({
  payer: scope.payer ?? null,
  tpa: scope.tpa ?? null,
  diagnosisGroup: diagnosesOf(scope)[0] ?? null,
  claimType: scope.claimType ?? null,
  claimedPaise: 4_850_000,
  stage: 'claim',
  enclosures: (['claim_form', 'final_bill', 'id_proof', 'prescription'] as const).map((kind) => ({
    kinds: [kind],
    facts: [],
  })),
});

const factsOf = (packet: Packet) => ({ ...packet, kinds: packet.enclosures.flatMap(({ kinds }) => kinds) });

/** Each system answers with the number of rules that the packet breaks. */
function systems(rules: Rule[]): Record<string, (packet: Packet) => number | Promise<number>> {
  const rulebook = new Rulebook(1, rules);
  const logic = new LogicEngine();
  const compiled = rules.map(({ scope, requires }) =>
    logic.build({
      and: [
        ...Object.entries(scope).map(([part, value]) => ({ '===': [{ var: part }, value] })),
        { '!': { in: [requires.allOf[0], { var: 'kinds' }] } },
      ],
    }),
  );
  const engine = new Engine(
    rules.map(({ id, scope, requires }) => ({
      event: { type: id },
      conditions: {
        all: [
          ...Object.entries(scope).map(([fact, value]) => ({ fact, operator: 'equal', value })),
          { fact: 'kinds', operator: 'doesNotContain', value: requires.allOf[0] },
        ],
      },
    })),
  );
  return {
    ClaimShield: (packet) => checkPacket(rulebook, packet, ON).findings.length,
    'json-logic-engine (compiled)': (packet) => {
      const facts = factsOf(packet);
      return compiled.filter((breaks) => breaks(facts)).length;
    },
    'json-rules-engine': async (packet) => (await engine.run(factsOf(packet))).events.length,
  };
}

const medians: Record<string, Record<string, number>> = {};
for (const size of SIZES) {
  const rules = manyRules(size);
  const packets = rules.slice(-PACKETS).map(packetFor);
  const bench = new Bench({ time: 300, iterations: 3, warmupTime: 100, warmupIterations: 1 });
  for (const [name, count] of Object.entries(systems(rules))) {
    let turn = 0;
    const next = () => count(packets[turn++ % PACKETS] as Packet);
    assert.equal(await next(), 2, `${name} must find the missing summary and the missing lab report`);
    bench.add(name, next);
  }
  for (const { name, result } of await bench.run()) {
    assert(result.state === 'completed');
    medians[name] = { ...medians[name], [`${size} rules`]: Number((result.latency.p50 * 1000).toFixed(1)) };
  }
}
console.log('Median µs for one check');
console.table(medians);
