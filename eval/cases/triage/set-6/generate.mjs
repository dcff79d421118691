// SYNTHETIC closed claims for `replay`. Every person, firm and number is invented.
const seed = process.argv[2];
if (seed === undefined) { console.error('usage: node generate.mjs SEED'); process.exit(2); }
let state = 2166136261;
for (const c of `triage:${seed}`) state = Math.imul(state ^ c.charCodeAt(0), 16777619);
function rnd() {
  state = (state + 0x6d2b79f5) | 0;
  let t = Math.imul(state ^ (state >>> 15), 1 | state);
  t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
}
const int = (a, b) => a + Math.floor(rnd() * (b - a + 1));
const chance = (p) => rnd() < p;
const pick = (xs) => xs[int(0, xs.length - 1)];
const busy = (xs) => xs[Math.floor(rnd() ** 2 * xs.length)];
const times = (n, f) => Array.from({ length: n }, (_, i) => f(i));
const digits = (n) => times(n, () => int(0, 9)).join('');
const list = (s) => s.split(',');
const unique = (f) => { const seen = new Set(); return (...a) => { for (;;) { const v = f(...a); if (!seen.has(v)) { seen.add(v); return v; } } }; };
const LAST_DAY = 272;
const date = (d) => new Date(Date.UTC(2026, 0, 1 + d)).toISOString().slice(0, 10);

// ---- the world
const FIRST = list('Ramesh,Suresh,Anil,Sunita,Lakshmi,Priya,Kiran,Venkat,Srinivas,Padma,Imran,Ayesha,Farhan,Joseph,Mary,Deepak,Kavita,Rahul,Sneha,Arjun,Divya,Mahesh,Swathi,Naveen,Anjali,Ravi,Geeta,Vijay,Meena,Sanjay,Pooja,Harish,Rekha,Manoj,Shalini,Prakash,Uma,Ajay,Nandini,Gopal,Radha,Sameer,Zoya,Vikram,Bhavana,Tarun,Jyothi,Rohit,Madhavi,Ashok,Sarita,Karthik,Neha,Mohan,Vani,Dinesh,Asha,Nikhil,Keerthi,Satish');
const SUR = list('Reddy,Rao,Kumar,Sharma,Naidu,Goud,Yadav,Singh,Khan,Patel,Gupta,Varma,Chary,Shaik,Nair,Iyer,Joshi,Agarwal,Das,Mishra,Pillai,Kulkarni,Deshmukh,Jain,Thomas,Ahmed,Raju,Murthy,Prasad,Chowdary,Bose,Menon,Shetty,Patil,Pandey,Saxena,Mehta,Hussain,Naik,Setty,Bhat,Tiwari,Sastry,Mudiraj,Fernandes');
const AREAS = list('Kukatpally 500072,Madhapur 500081,Ameerpet 500016,Dilsukhnagar 500060,Uppal 500039,Miyapur 500049,Malkajgiri 500047,Tolichowki 500008,Begumpet 500016,Kondapur 500084,Alwal 500010,Attapur 500048,Nacharam 500076,Kompally 500014,Tarnaka 500017,Manikonda 500089').map((a) => a.split(' '));
const BRAND = list('Amaltas,Neelgiri,Kaveri,Tulasi,Suvarna,Mayura,Chandana,Parijat,Vasudha,Indira,Ketaki,Sarayu,Manjeera,Palash,Kadamba,Trishul,Ananta,Pragati,Sindhu,Vaibhav,Nakshatra,Champa,Megha,Aruna,Hamsa,Vennela,Tejas,Ujwala,Kinnera,Sampada');
const staffName = unique(() => `${pick(FIRST)} ${pick(SUR)}`);
const phone = unique(() => int(6, 9) + digits(9));
const account = unique(() => int(1, 9) + digits(pick([10, 11, 13, 14])));
const letter = () => pick([...'ABCDEFGHJKLMNPRSTUVWXYZ']);
const plate = unique(() => `${pick(['TS', 'TS', 'TG', 'AP'])} ${String(int(1, 15)).padStart(2, '0')} ${letter()}${letter()} ${int(1000, 9999)}`);
const buildingName = unique(() => `${pick(BRAND)} ${pick(list('Residency,Towers,Apartments,Enclave,Heights'))}`);
const buildings = times(45, () => ({ name: buildingName(), area: pick(AREAS), flat: unique(() => `${int(1, 14)}0${int(1, 9)}`) }));
function address() {
  if (chance(0.3)) { const b = busy(buildings); return { kind: 'flat', no: b.flat(), street: b.name, area: b.area }; }
  return { kind: 'house', no: `${int(1, 18)}-${int(1, 12)}-${int(1, 899)}`, street: chance(0.5) ? `Road No ${int(1, 14)}` : `${pick(BRAND)} ${pick(['Nagar', 'Colony'])}`, area: pick(AREAS) };
}
const firm = unique((kinds) => `${pick(BRAND)} ${pick(kinds)}`);
const surveyors = times(16, staffName);
const agents = times(55, () => ({ name: staffName(), code: `AG${digits(5)}` }));
const providers = {
  health: times(28, (i) => ({ name: firm(['Hospital', 'Multispeciality Hospital', 'Nursing Home']), account: account(), phone: phone(), staff: times(i < 6 ? 6 : int(2, 3), staffName) })),
  motor: times(24, () => ({ name: firm(['Motors', 'Auto Works', 'Car Care']), account: account(), phone: phone() })),
};
const small = (line) => pick(providers[line].slice(9));
const professional = (line, p) => (line === 'health' ? busy(p.staff) : busy(surveyors));
function person(over = {}) {
  return { first: pick(FIRST), last: pick(SUR), phone: phone(), address: address(), account: account(), vehicle: plate(),
    agent: chance(0.8) ? busy(agents) : null, cover: pick([3, 3, 4, 5, 5, 5, 7.5, 10, 15]) * 1e5, idv: int(28, 140) * 1e4, ...over };
}

// [type, low, high, stories]
const EVENTS = {
  health: [
    ['dengue', 25e3, 95e3, ['Fever for {n} days with body pains, NS1 positive, given IV fluids', 'Admitted with dengue and falling platelets, stayed {n} days', 'High fever and vomiting, dengue confirmed, platelets monitored']],
    ['viral fever', 15e3, 55e3, ['Fever with chills for {n} days, treated with IV fluids', 'Acute febrile illness, {n} days in ward', 'Fever and weakness, not eating, admitted on advice']],
    ['gastroenteritis', 15e3, 6e4, ['Loose motions and vomiting for {n} days with dehydration', 'AGE after outside food, IV fluids and antibiotics', 'Admitted with vomiting and low BP, rehydrated']],
    ['typhoid', 25e3, 8e4, ['Enteric fever, Widal positive, IV antibiotics for {n} days', 'Continuous fever, blood culture positive for typhoid']],
    ['pneumonia', 4e4, 19e4, ['Cough and breathlessness, {s} lower lobe consolidation, on oxygen', 'LRTI with fever, {n} days of IV antibiotics']],
    ['fracture', 45e3, 22e4, ['Slipped at home, {s} wrist fracture, plating done', 'Fell from two-wheeler near {a}, {s} tibia nailed', 'Fall on stairs, {s} ankle fracture fixed']],
    ['kidney stones', 45e3, 13e4, ['Severe {s} flank pain, ureteric stone, URSL with stent', 'Renal colic, laser removal of {s} stone']],
    ['appendicitis', 55e3, 14e4, ['Acute abdominal pain, laparoscopic appendectomy', 'Appendicitis on ultrasound, operated same day']],
    ['gallstones', 6e4, 15e4, ['Gallstones with pain, lap chole done', 'Acute cholecystitis, gall bladder removed, {n} days stay']],
    ['hernia', 5e4, 12e4, ['Mesh repair of {s} inguinal hernia', 'Groin swelling for {n} months, hernioplasty']],
    ['maternity', 4e4, 12e4, ['Full term delivery by LSCS', 'Normal delivery, mother and baby well']],
    ['angioplasty', 17e4, 39e4, ['Chest pain, angiography, one stent placed', 'Acute MI, primary PTCA, {n} days stay']],
  ],
  motor: [
    ['rear-end collision', 12e3, 11e4, ['Hit from behind at {a} signal, rear bumper and boot damaged', 'Braked in traffic near {a} and a van struck the rear', 'Rear bumper and {s} tail lamp broken by an auto']],
    ['front collision', 3e4, 26e4, ['Car ahead stopped suddenly near {a}, bonnet and radiator damaged', 'Hit the divider while avoiding a dog, front bumper and {s} headlamp broken', 'Collided with a tempo at {a} junction, front damaged']],
    ['side impact', 12e3, 12e4, ['Bus brushed the {s} side near {a}, both doors dented', 'Bike came from a lane and hit the {s} fender']],
    ['parked damage', 8e3, 6e4, ['Found {s} door dented in parking at {a}', 'Unknown vehicle hit the parked car overnight', 'Scraped a pillar while reversing, {s} quarter panel']],
    ['windshield', 7e3, 32e3, ['Stone from a lorry cracked the windshield', 'Branch fell on the front glass at {a}']],
    ['single vehicle accident', 6e4, 32e4, ['Skidded on a wet road at night and hit a tree', 'Tyre burst on the ring road, car hit the barrier on the {s}']],
    ['flood damage', 4e4, 24e4, ['Engine stalled in a waterlogged underpass at {a}', 'Cellar parking flooded after rain']],
  ],
};
const TAIL = {
  health: ['', '', '', 'Discharged stable.', 'Came through emergency.', 'Referred by family doctor.', 'Review after a week.', 'Bills and reports enclosed.'],
  motor: ['', '', '', 'No injuries.', 'Vehicle towed to garage.', 'No police complaint.', 'Photos sent.', 'Insured was driving.'],
};
const fill = (s) => s.replace('{n}', int(2, 6)).replace('{s}', pick(['left', 'right'])).replace('{a}', pick(AREAS)[0]);
const event = (line, ...types) => { const t = pick(types); return EVENTS[line].find((e) => e[0] === t); };
const anyLine = () => (chance(0.55) ? 'health' : 'motor');
const claims = [];
function claim(line, who, day, o = {}) {
  if (day > LAST_DAY) return;
  const ev = o.event ?? (chance(0.5) ? busy(EVENTS[line]) : pick(EVENTS[line]));
  const provider = o.provider ?? busy(providers[line]);
  const incident = day - (o.delay ?? (chance(0.88) ? int(0, 3) : int(4, 25)));
  who.start ??= incident - (o.age ?? (chance(0.07) ? int(5, 45) : chance(0.7) ? int(46, 364) : int(365, line === 'motor' ? 365 : 1800)));
  const sum = line === 'health' ? who.cover : who.idv;
  let amount = o.amount ?? ev[1] + (ev[2] - ev[1]) * (o.padded ? 0.45 + rnd() * 0.8 : rnd() ** 1.5);
  const step = chance(0.2) ? 1000 : 10;
  amount = Math.round(Math.min(amount, sum * 0.97) / step) * step;
  claims.push({ line, who, day, incident: Math.max(incident, who.start), sum, amount, provider, type: ev[0],
    pro: o.pro ?? professional(line, provider), payee: o.payee ?? (chance(0.42) ? provider.account : who.account),
    phone: o.phone ?? who.phone, story: `${o.story ?? fill(pick(ev[3]))}. ${pick(TAIL[line])}`.trim(), fraud: !!o.fraud, ring: o.ring });
}

// ---- honest claims
times(62, () => { // families: one home, and often one phone, account and floater policy
  const head = person(), line = chance(0.8) ? 'health' : 'motor', provider = busy(providers[line]);
  const together = line === 'health' && chance(0.25), ev = event('health', 'dengue', 'gastroenteritis', 'viral fever');
  let day = int(0, 220);
  claim(line, head, day, { provider, event: together ? ev : undefined });
  times(pick([1, 1, 1, 2, 2, 3]), () => {
    day += together ? int(0, 5) : int(10, 80);
    const kin = person({ last: chance(0.8) ? head.last : pick(SUR), address: head.address, agent: head.agent, cover: head.cover,
      phone: chance(0.7) ? head.phone : phone(), account: chance(0.7) ? head.account : account(), start: head.start,
      ...(chance(0.4) ? { vehicle: head.vehicle, idv: head.idv } : {}) });
    claim(line, kin, day, { provider: together || chance(0.5) ? provider : undefined, event: together ? ev : undefined });
  });
});
times(11, (i) => { // courses of treatment
  const who = person({ cover: 1e6 }), provider = busy(providers.health), pro = busy(provider.staff), dialysis = i % 2 === 0;
  const base = dialysis ? int(22, 36) * 1e3 : int(40, 85) * 1e3, payee = chance(0.6) ? provider.account : who.account, start = int(0, 150);
  times(int(4, 8), (k) => claim('health', who, start + k * (dialysis ? 30 : 21) + int(0, 2), { provider, pro, payee, age: int(300, 1600), delay: int(0, 2),
    amount: base * (dialysis ? 1 : 0.9 + rnd() * 0.2), event: [dialysis ? 'dialysis' : 'chemotherapy'],
    story: dialysis ? 'Maintenance haemodialysis for CKD, monthly sittings' : `Day care chemotherapy, cycle ${k + 1}` }));
});
times(14, () => { // one eye, then the other
  const who = person(), provider = busy(providers.health), pro = busy(provider.staff), day = int(0, 250), amount = int(28, 60) * 1e3;
  (chance(0.5) ? ['right', 'left'] : ['left', 'right']).forEach((side, k) => claim('health', who, day + k * int(14, 60),
    { provider, pro, amount, age: int(750, 2000), event: ['cataract'], story: `Phaco with IOL, ${side} eye` }));
});
times(38, () => { // unlucky twice
  const who = person(), line = chance(0.65) ? 'motor' : 'health', provider = busy(providers[line]), day = int(0, 200);
  claim(line, who, day, { provider });
  claim(chance(0.85) ? line : anyLine(), who, day + int(25, 150));
});
times(4, () => { // a car is sold
  const seller = person(), day = int(0, 110);
  claim('motor', seller, day);
  claim('motor', person({ vehicle: seller.vehicle, idv: seller.idv }), day + int(100, 160), { age: int(20, 70) });
});
{ // a small cab firm
  const owner = person({ first: pick(BRAND), last: 'Travels' }), provider = busy(providers.motor);
  times(5, () => claim('motor', { ...owner, vehicle: plate() }, int(0, LAST_DAY), { provider }));
}
times(2, () => { // an agent who gives his own number for customers
  const agent = busy(agents), own = phone();
  times(int(3, 5), () => claim(anyLine(), person({ agent }), int(0, LAST_DAY), { phone: own }));
});
times(2, () => { // a hospital desk that does the same
  const provider = busy(providers.health);
  times(int(3, 5), () => claim('health', person(), int(0, LAST_DAY), { provider, phone: provider.phone, payee: provider.account }));
});

// ---- rings
const spread = (n) => { const span = int(45, 150), start = int(5, LAST_DAY - span); return times(n, () => start + int(0, span)).sort((a, b) => a - b); };
const shady = (ring, young = 0.4) => ({ fraud: true, ring, padded: chance(0.7), age: chance(young) ? int(12, 75) : int(76, 360), delay: chance(0.25) ? int(5, 20) : int(0, 3) });
const fever = () => event('health', 'dengue', 'viral fever', 'typhoid', 'gastroenteritis');
const crash = () => event('motor', 'front collision', 'single vehicle accident', 'rear-end collision', 'side impact');
const staged = (line) => (line === 'health' ? fever() : crash());
const RINGS = [
  (ring) => { // strangers paid into two mule accounts
    const line = anyLine(), mules = times(2, account), places = times(3, () => small(line));
    spread(int(9, 12)).forEach((d) => claim(line, person({ account: busy(mules) }), d, { ...shady(ring), event: staged(line), provider: pick(places), payee: chance(0.9) ? busy(mules) : account() }));
  },
  (ring) => { // paper admissions at one nursing home, fed by a tout
    const provider = small('health'), pro = pick(provider.staff), agent = pick(agents), tout = phone(), mule = account(), ev = fever(), story = fill(pick(ev[3]));
    spread(int(8, 11)).forEach((d) => { const who = person(chance(0.75) ? { agent } : {});
      claim('health', who, d, { ...shady(ring, 0.6), provider, pro, event: ev, story: chance(0.6) ? story : undefined, phone: chance(0.65) ? tout : undefined, payee: chance(0.4) ? mule : who.account }); });
  },
  (ring) => { // the same wrecks under new owners
    const cars = times(2, () => ({ vehicle: plate(), idv: int(45, 110) * 1e4, ev: crash() })), garages = times(2, () => small('motor')), pro = pick(surveyors), contact = phone();
    spread(int(6, 8)).forEach((d) => { const { ev, ...car } = pick(cars);
      claim('motor', person(car), d, { ...shady(ring, 0.7), event: ev, provider: pick(garages), pro: chance(0.6) ? pro : undefined, phone: chance(0.3) ? contact : undefined }); });
  },
  (ring) => { // a garage and a surveyor, with real customers
    const provider = small('motor'), pro = pick(surveyors.slice(5)), side = account(), ev = crash(), story = fill(pick(ev[3]));
    spread(int(6, 8)).forEach((d) => claim('motor', person(), d, { ...shady(ring, 0.15), padded: true, provider, pro, event: ev, story: chance(0.5) ? story : undefined, payee: chance(0.55) ? side : provider.account }));
  },
  (ring) => { // invented people, drawing on a few phones, accounts and one room
    const phones = times(2, phone), accounts = times(3, account), room = address(), agent = pick(agents);
    spread(int(7, 9)).forEach((d) => { const line = anyLine();
      const who = person({ ...(chance(0.7) ? { phone: pick(phones) } : {}), ...(chance(0.7) ? { account: pick(accounts) } : {}), ...(chance(0.5) ? { address: room } : {}), ...(chance(0.5) ? { agent } : {}) });
      claim(line, who, d, { ...shady(ring, 0.6), event: staged(line), payee: who.account }); });
  },
  (ring) => { // one operator, one phone and account, several names
    const line = anyLine(), own = { phone: phone(), account: account() };
    spread(int(4, 6)).forEach((d) => claim(line, person(chance(0.75) ? { phone: own.phone } : {}), d, { ...shady(ring), event: staged(line), payee: own.account }));
  },
  (ring) => { // an agent diverting payouts on fresh policies
    const line = anyLine(), agent = pick(agents.slice(15)), payee = account();
    spread(int(4, 6)).forEach((d) => claim(line, person({ agent }), d, { ...shady(ring, 0.85), event: staged(line), payee: chance(0.8) ? payee : account() }));
  },
  (ring) => { // a few friends
    const line = anyLine(), contact = phone(), provider = small(line);
    spread(int(2, 3)).forEach((d) => claim(line, person({ phone: contact }), d, { ...shady(ring), event: staged(line), provider }));
  },
];
RINGS.forEach((make, i) => make(`ring-${i + 1}`));

// ---- lone frauds
times(int(17, 21), () => {
  const line = anyLine(), who = person(), day = int(0, LAST_DAY), kind = rnd();
  if (kind < 0.35) claim(line, who, day, { fraud: true, padded: true, age: int(2, 30), delay: int(2, 18), payee: who.account });
  else if (kind < 0.55) claim(line, who, day, { fraud: true, event: line === 'health' ? event(line, 'angioplasty', 'fracture') : crash(), amount: Math.min(6e5, (line === 'health' ? who.cover : who.idv) * (0.6 + rnd() * 0.35)), delay: int(3, 25), payee: who.account });
  else if (kind < 0.7) { // an honest claim, presented again
    claim(line, who, Math.max(0, day - int(25, 70)), { payee: who.account });
    const first = claims.at(-1), again = Math.max(day, first.day + 20);
    claim(line, who, again, { fraud: true, event: [first.type], story: first.story.split('.')[0], amount: first.amount, provider: first.provider, payee: who.account, delay: chance(0.5) ? again - first.incident : int(1, 6) });
  } else claim(line, who, day, { fraud: true, padded: chance(0.6) });
});
for (const total = int(1470, 1530); claims.length < total;) claim(anyLine(), person(), int(0, LAST_DAY));

// ---- as clerks type them
const cased = (s) => (chance(0.12) ? s.toUpperCase() : chance(0.04) ? s.toLowerCase() : s);
function typed(value, { absent, mask, masked = 0, blanks, forms }) {
  const r = rnd();
  if (r < absent) return undefined;
  if (r < absent + 0.015) return pick(blanks);
  if (r < absent + 0.015 + masked) return mask(value);
  return forms(value);
}
const slip = (s) => { if (!chance(0.006)) return s; const i = int(2, s.length - 1); return s.slice(0, i) + ((+s[i] + 1) % 10) + s.slice(i + 1); };
const typePhone = (v) => typed(slip(v), { absent: 0.03, masked: 0.025, blanks: ['9999999999', '0000000000', 'NA', '1234567890', '-'],
  mask: (p) => pick([`XXXXXX${p.slice(6)}`, `${p.slice(0, 2)}******${p.slice(8)}`]),
  forms: (p) => pick([p, p, p, `+91${p}`, `+91 ${p.slice(0, 5)} ${p.slice(5)}`, `0${p}`, `${p.slice(0, 5)}-${p.slice(5)}`, `91-${p}`]) });
const typeAccount = (v) => typed(slip(v), { absent: 0.03, masked: 0.045, blanks: ['NA', 'N/A', '000000000000', 'to be provided', 'CHEQUE'],
  mask: (a) => pick(['X'.repeat(a.length - 4), '****', 'xxxxxx']) + a.slice(-4),
  forms: (a) => pick([a, a, a, a, a, a.replace(/(.{4})(?=.)/g, '$1 '), a.replace(/(.{4})(?=.)/g, '$1-'), `A/c ${a}`, `A/C No. ${a}`]) });
const typePlate = (v) => typed(v, { absent: 0.015, blanks: ['NEW', 'Applied for', 'NA'],
  forms: (p) => pick([p, p.replaceAll(' ', ''), p.replaceAll(' ', ''), p.replaceAll(' ', '-'), p.replaceAll(' ', '').toLowerCase(), p.replace(' ', '')]) });
const typeAddress = (v) => typed(v, { absent: 0.04, blanks: ['Hyderabad', 'NA', 'Same as policy'], forms: (a) => {
  const no = a.kind === 'flat' ? pick(['Flat ', 'Flat No. ', '#', '']) : pick(['H.No. ', 'H No ', 'D.No ', '']);
  const street = chance(0.3) ? a.street.replace('Apartments', 'Apts').replace('Road No', 'Rd No.').replace('Colony', 'Col.') : a.street;
  return cased([no + a.no, street, a.area[0], pick(['Hyderabad', 'Hyd', `Hyderabad ${a.area[1]}`, `Hyderabad - ${a.area[1]}`])].join(chance(0.85) ? ', ' : ' '));
} });
const typeName = ({ first, last }) => cased(last === 'Travels' || chance(0.82) ? `${first} ${last}` : pick([`${last} ${first}`, `${first} ${last[0]}`, `${last[0]}. ${first}`, `${first[0]}. ${last}`]));
const typeFirm = (n) => cased(chance(0.85) ? n : pick([`M/s ${n}`, `${n} Pvt Ltd`, `${n}, Hyderabad`, n.replace('Hospital', 'Hosp.')]));
function verdict(c) { // a fraud is sometimes paid, and an honest claim sometimes investigated
  const doubtful = c.incident - c.who.start < 45 || c.amount > 0.5 * c.sum;
  const decision = c.fraud ? (chance(c.ring ? 0.8 : 0.7) ? 'fraud' : chance(0.85) ? 'approved' : 'cleared') : chance(doubtful ? 0.25 : 0.04) ? 'cleared' : 'approved';
  return { decision, closedOn: date(c.day + (decision === 'approved' ? int(10, 35) : int(21, 70))) };
}
let serial = int(1000, 5000);
const lines = claims.map((c) => [c.day + rnd(), c]).sort((a, b) => a[0] - b[0]).map(([, c]) => JSON.stringify({
  claimNumber: `SYN-${c.line === 'health' ? 'H' : 'M'}-${String(serial += int(1, 4)).padStart(5, '0')}`, line: c.line,
  intimatedOn: date(c.day), incidentOn: chance(0.015) ? undefined : date(c.incident), policyStart: chance(0.025) ? undefined : date(c.who.start),
  claimedAmount: c.amount, sumInsured: chance(0.025) ? undefined : c.sum,
  claimant: { name: typeName(c.who), phone: typePhone(c.phone), address: typeAddress(c.who.address) },
  payeeAccount: typeAccount(c.payee), vehicle: c.line === 'motor' ? typePlate(c.who.vehicle) : undefined,
  provider: chance(0.015) ? undefined : typeFirm(c.provider.name),
  professional: chance(0.05) ? undefined : cased((c.line === 'health' ? pick(['Dr. ', 'Dr. ', 'Dr ', 'Dr.', '']) : '') + c.pro),
  agent: c.who.agent ? (chance(0.03) ? undefined : cased(chance(0.9) ? c.who.agent.name : `${c.who.agent.name} (${c.who.agent.code})`)) : pick([undefined, 'Direct', 'DIRECT', 'Online']),
  incidentType: c.type, narrative: chance(0.02) ? undefined : c.story,
  verdict: verdict(c), truth: c.fraud ? 'fraud' : 'genuine', ring: c.ring,
}));
process.stdout.write(lines.join('\n') + '\n');
