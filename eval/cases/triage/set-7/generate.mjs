// SYNTHETIC closed claims. Every person, number and firm is invented.  node generate.mjs SEED
if (process.argv[2] === undefined) { console.error('usage: node generate.mjs SEED'); process.exit(2); }
let s = 2166136261; for (const c of 'triage' + process.argv[2]) s = Math.imul(s ^ c.charCodeAt(0), 16777619);
const R = () => { s = s + 0x6D2B79F5 | 0; let t = Math.imul(s ^ s >>> 15, 1 | s); t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t; return ((t ^ t >>> 14) >>> 0) / 2 ** 32; };
const int = (a, b) => a + Math.floor(R() * (b - a + 1)), p = x => R() < x, pick = a => a[int(0, a.length - 1)];
const skew = a => a[Math.floor(R() ** 1.7 * a.length)], many = (n, f) => Array.from({ length: n }, (_, i) => f(i));
const dig = n => many(n, () => int(0, 9)).join(''), L = () => pick('ABCDEFGHJKLMNPRSTUVWXYZ'), W = x => x.split('|');
const DAYS = 273, date = d => new Date(Date.UTC(2026, 2, 1 + d)).toISOString().slice(0, 10);

const FIRST = W('Ramesh|Suresh|Lakshmi|Priya|Srinivas|Anil|Sunita|Venkatesh|Kavitha|Rajesh|Padma|Mahesh|Swathi|Kiran|Deepa|Naveen|Anitha|Ravi|Divya|Prakash|Meena|Arjun|Sneha|Vijay|Rekha|Harish|Pooja|Ganesh|Sarita|Manoj|Bhavani|Ashok|Jyothi|Rahul|Uma|Sandeep|Madhavi|Vinod|Shilpa|Karthik|Radha|Nitin|Aruna|Satish|Neha|Gopal|Sushma|Tarun|Vani|Yogesh');
const LAST = W('Reddy|Kumar|Rao|Sharma|Goud|Naidu|Yadav|Singh|Gupta|Patel|Varma|Chary|Nair|Joshi|Agarwal|Iyer|Das|Kulkarni|Jain|Shetty|Murthy|Prasad|Pillai|Mishra|Deshmukh|Bhat|Raju|Menon|Verma|Patil|Sastry|Tiwari|Pawar|Rathod');
const AREA = [['Kukatpally', 72], ['Ameerpet', 16], ['Dilsukhnagar', 60], ['Miyapur', 49], ['Uppal', 39], ['Mehdipatnam', 28], ['Kondapur', 84], ['Malkajgiri', 47], ['LB Nagar', 74], ['Alwal', 10], ['Begumpet', 16], ['Tarnaka', 17], ['Attapur', 48], ['Nizampet', 90]];
const STEM = W('Amaltas|Neelgiri|Suvarna|Kadamba|Parijata|Tungabhadra|Vasantha|Chandrika|Manjeera|Palasha|Indivara|Sharavathi|Mayura|Kaustubha|Hemadri|Champaka|Nakshatra|Pranahita|Saugandhi|Udayagiri|Vaijayanti|Bakula|Ketaki|Devadaru|Malhar|Ushodaya');
const name = last => `${pick(FIRST)} ${last ?? skew(LAST)}`;
const building = () => ({ b: `${pick(STEM)} ${pick(W('Residency|Apartments|Towers|Enclave'))}`, road: int(1, 14), area: pick(AREA) });
const BLOCKS = many(25, building);
const address = () => p(.35) ? { ...pick(BLOCKS), no: `${int(1, 12)}0${int(1, 9)}` } : { no: `${int(1, 18)}-${int(1, 12)}-${int(10, 899)}`, road: int(1, 14), area: pick(AREA) };
const phone = () => int(6, 9) + dig(9), account = () => ({ no: int(1, 9) + dig(pick([10, 11, 13, 14])), bank: pick(W('SBIN|HDFC|ICIC|UBIN|CNRB|UTIB')), br: dig(6) });
const vehicle = () => [pick(W('TS|TS|TS|TG|AP')), '0' + int(7, 9), L() + L(), String(int(1000, 9999))];
const used = new Set(), fresh = () => { for (;;) { const n = name(pick(LAST)); if (!used.has(n)) { used.add(n); return n; } } };
const provider = (line, stem) => ({ name: `${stem} ${pick(W(line === 'health' ? 'Hospital|Multispeciality Hospital|Nursing Home' : 'Motors|Auto Works|Car Care'))}`, account: account(), phone: phone(), pros: many(int(2, 4), fresh) });
const PROV = { health: STEM.map(x => provider('health', x)), motor: STEM.slice(4).reverse().map(x => provider('motor', x)) };
const SURVEYORS = many(16, fresh), AGENTS = many(55, i => ({ code: 'AG-' + (1100 + i * 17 + int(0, 16)), phone: phone() }));
const person = (o = {}) => ({ name: name(), phone: phone(), address: address(), account: account(), vehicle: vehicle(), agent: p(.25) ? null : skew(AGENTS), age: p(.09) ? int(8, 90) : int(91, 1900), si: { health: pick([3, 3, 5, 5, 5, 7.5, 10, 15]) * 1e5, motor: int(25, 130) * 1e4 }, ...o });
const relative = a => person({ name: name(a.name.split(' ')[1]), address: a.address, phone: p(.7) ? a.phone : phone(), account: p(.7) ? a.account : account(), agent: a.agent, si: a.si, policy: a.policy });

const KIND = { health: [
  ['dengue', 25, 95, 'Fever for # days with low platelets, NS1 positive. IV fluids given.|Admitted with dengue and vomiting, platelets monitored for # days.'],
  ['viral fever', 12, 45, 'High fever and body pains since # days, treated conservatively.|Acute febrile illness, admitted for # days.'],
  ['gastroenteritis', 14, 50, 'Loose motions and vomiting with dehydration, # days in ward.|AGE with dehydration, IV fluids and antibiotics given.'],
  ['typhoid', 22, 70, 'Enteric fever, Widal positive, IV antibiotics for # days.|Continuous fever for # days, blood culture positive.'],
  ['pneumonia', 40, 170, 'Cough and breathlessness, on oxygen for # days.|LRTI with ~ lower lobe consolidation.'],
  ['cataract', 25, 65, 'Phaco with IOL, ~ eye, day care.|Dim vision for # months, ~ eye cataract operated.'],
  ['fracture', 45, 190, 'Slipped at home, fracture of ~ wrist, plating done.|Fall from two wheeler near @, ~ tibia nailed.'],
  ['kidney stones', 50, 120, 'Severe ~ flank pain, URSL and DJ stenting.|Ureteric calculus on ~ side, laser lithotripsy.'],
  ['appendicitis', 55, 125, 'Pain abdomen since # days, lap appendectomy.'], ['gallstones', 60, 140, 'Symptomatic gallstones, lap cholecystectomy, # days stay.'],
  ['angioplasty', 170, 380, 'Chest pain, CAG followed by PTCA with one stent.'], ['knee replacement', 190, 340, 'OA of ~ knee for # years, TKR done.'], ['hernia', 50, 115, 'Mesh repair of ~ inguinal hernia.']],
motor: [
  ['rear-end collision', 14, 95, 'Hit from behind at @ signal, rear bumper and boot damaged.|Lorry touched the rear in slow traffic near @, dicky and ~ tail lamp broken.'],
  ['front collision', 30, 220, 'Vehicle ahead braked suddenly near @; bonnet, grille and radiator damaged.|Hit the divider at @ while avoiding a bike, front bumper and ~ headlamp broken.'],
  ['side impact', 12, 85, 'Auto brushed the ~ doors at @.|Bus scraped the ~ side while turning near @, fender and mirror damaged.'],
  ['parking damage', 6, 35, 'Found ~ door dented in parking at @.|Touched a pillar while reversing, ~ quarter panel dented.'],
  ['windscreen', 7, 28, 'Stone hit the windscreen on the ring road.|Branch fell on the front glass at @.'],
  ['animal hit', 20, 130, 'Dog crossed suddenly near @, front bumper and condenser damaged.'],
  ['flood damage', 45, 240, 'Car stalled in rain water at @, engine not starting.']] };
const fill = t => t.replace(/#/g, () => int(2, 6)).replace(/~/g, () => pick(['left', 'right'])).replace(/@/g, () => pick(AREA)[0]);
const kind = (line, n) => KIND[line].find(k => k[0] === n), anyLine = () => p(.56) ? 'health' : 'motor';
const all = [];
function claim(who, line, day, o = {}) {
  if (day < 0 || day >= DAYS) return null;
  const k = o.kind ?? skew(KIND[line]), prov = o.prov ?? skew(PROV[line]), incident = o.incident ?? day - (p(.93) ? int(0, 3) : int(4, 25));
  who.policy ??= incident - who.age;
  const c = { who, line, day, incident, kind: k, prov, policy: Math.min(who.policy, incident - 1), pro: line === 'health' ? pick(prov.pros) : skew(SURVEYORS), phone: who.phone,
    account: !o.fraud && p(line === 'health' ? .4 : .3) ? prov.account : who.account, vehicle: who.vehicle,
    amount: (k[1] + (k[2] - k[1]) * (o.fraud ? .45 + R() * .8 : R() ** 1.4)) * 1000, text: fill(pick(W(k[3]))), ...o };
  all.push(c); return c;
}
const anyDay = () => int(0, DAYS - 1);

// Rings: ordinary-looking claims with something in common, which not every member shows.
const rings = [
  ['payee', int(7, 10), () => { const a = account(), l = anyLine(), pv = pick(PROV[l]); return (w, d, o) => claim(w, l, d, { ...o, ...(p(.9) && { account: a }), ...(p(.5) && { prov: pv }) }); }],
  ['tout', int(6, 9), () => { const ph = phone(), ag = pick(AGENTS); return (w, d, o) => { if (p(.75)) w.agent = ag; claim(w, anyLine(), d, { ...o, ...(p(.88) && { phone: ph }) }); }; }],
  ['paper-admissions', int(8, 11), () => { const pv = pick(PROV.health.slice(14)), ac = many(2, account), ph = phone(), ag = pick(AGENTS); return (w, d, o) => { if (p(.6)) w.agent = ag; claim(w, 'health', d, { ...o, prov: pv, pro: pv.pros[0], kind: pick(KIND.health.slice(0, 4)), ...(p(.7) && { account: pick(ac) }), ...(p(.5) && { phone: ph }), ...(p(.6) && { text: fill('Patient came with high grade fever, chills and severe weakness since # days, admitted and managed with IV fluids, discharged in stable condition.') }) }); }; }],
  ['same-wreck', int(4, 6), () => { const v = vehicle(), pv = pick(PROV.motor), sv = pick(SURVEYORS); return (w, d, o) => claim(w, 'motor', d, { ...o, vehicle: v, kind: kind('motor', 'front collision'), ...(p(.6) && { prov: pv }), ...(p(.6) && { pro: sv }) }); }],
  ['chain', int(6, 8), () => { const l = anyLine(), seen = []; return (w, d, o) => { if (seen.length) { const q = pick(seen.slice(-3)); for (const f of pick([['phone'], ['account'], ['phone', 'account'], ['address', 'account'], ['address', 'phone']])) w[f] = q[f]; } seen.push(w); claim(w, l, d, o); }; }],
  ['garage-surveyor', int(5, 7), () => { const pv = pick(PROV.motor.slice(10)), sv = pick(SURVEYORS), ph = phone(), a = account(); return (w, d, o) => claim(w, 'motor', d, { ...o, prov: pv, pro: sv, kind: kind('motor', 'animal hit'), text: fill('Late at night a buffalo came on the road near @, vehicle swerved and hit a tree. No witness, no injury. Front portion fully damaged.'), ...(p(.55) && { phone: ph }), account: p(.5) ? a : p(.5) ? pv.account : w.account }); }],
  ['one-address', int(4, 6), () => { const ad = address(), a = account(), ag = pick(AGENTS); return (w, d, o) => { w.address = ad; if (p(.7)) w.agent = ag; claim(w, anyLine(), d, { ...o, ...(p(.65) && { account: a }) }); }; }],
  ['small', int(2, 3), () => { const a = account(), ph = phone(), l = anyLine(); return (w, d, o) => claim(w, l, d, { ...o, account: a, phone: ph }); }],
  ['burst', int(4, 6), () => { const a = account(), pv = pick(PROV.health); return (w, d, o) => claim(w, 'health', d, { ...o, account: a, ...(p(.7) && { prov: pv }) }); }]];
rings.forEach(([n, size, make], i) => {
  const add = make(), span = n === 'burst' ? int(12, 24) : int(70, 190), from = int(3, DAYS - 1 - span);
  for (const d of many(size, () => from + int(0, span)).sort((a, b) => a - b)) add(person(p(.4) ? { age: int(12, 100) } : {}), d, { fraud: true, ring: 'R' + (i + 1) });
});
// Lone frauds.
for (let i = int(17, 22); i--;) {
  const l = anyLine(), d = int(45, DAYS - 1), w = person(), t = R();
  if (t < .4) { w.age = int(3, 40); claim(w, l, d, { fraud: true, kind: l === 'health' ? pick(KIND.health.slice(7)) : KIND.motor[1] }); }
  else if (t < .6) claim(w, l, d, { fraud: true, incident: d - int(12, 40), kind: l === 'health' ? KIND.health[4] : KIND.motor[1], amount: Math.min(w.si[l] * (.7 + R() * .28), 6e5) });
  else if (t < .75) { const c = claim(w, l, d - int(20, 44)); claim(w, l, d, { fraud: true, kind: c.kind, text: c.text, incident: c.incident, amount: c.amount, prov: c.prov }); }
  else claim(w, l, d, { fraud: true });
}
// Honest coincidences.
for (let i = 0; i < 60; i++) { // families, some ill together
  const a = person(), d = anyDay(), together = p(.3), c = claim(a, 'health', d, together ? { kind: pick(KIND.health.slice(0, 4)) } : {});
  for (let j = p(.75) ? 1 : int(2, 3); j--;) { const r = relative(a); if (p(.2)) r.name = name();
    together ? claim(r, 'health', d + int(0, 7), { kind: c.kind, prov: c.prov, pro: c.pro }) : claim(r, p(.75) ? 'health' : 'motor', anyDay()); }
}
for (let i = 0; i < 55; i++) { const w = person(), l = anyLine(), c = claim(w, l, int(0, 170)); claim(w, p(.7) ? l : anyLine(), c.day + int(30, 150)); }
for (let i = 0; i < 5; i++) { // courses of treatment
  const w = person(), pv = skew(PROV.health), d = int(0, 170), k = i % 2 ? ['dialysis', 26, 34, 'Maintenance haemodialysis, sittings for the month.'] : ['chemotherapy', 42, 58, 'Chemotherapy cycle as day care, as per protocol.'], a = p(.5) ? pv.account : w.account;
  many(int(4, 7), j => claim(w, 'health', d + j * (i % 2 ? 30 : 21), { kind: k, prov: pv, pro: pv.pros[0], account: a }));
}
for (let i = 0; i < 7; i++) { const w = person(), pv = skew(PROV.health), d = int(0, 220); ['right', 'left'].forEach((e, j) => claim(w, 'health', d + j * int(14, 45), { kind: KIND.health[5], prov: pv, pro: pv.pros[0], text: `Phaco with IOL, ${e} eye, day care.` })); }
for (let i = 0; i < 2; i++) { const f = person({ name: `${pick(STEM)} ${i ? 'Logistics' : 'Travels'} Pvt Ltd`, age: int(400, 1500) }), pv = skew(PROV.motor); many(int(4, 7), () => claim(f, 'motor', anyDay(), { vehicle: vehicle(), ...(p(.7) && { prov: pv, account: f.account }) })); }
for (let i = 0; i < 4; i++) { const a = person(), c = claim(a, 'motor', int(0, 110)); claim(person({ vehicle: a.vehicle, age: int(20, 60) }), 'motor', c.day + int(100, 160)); } // car sold on
for (let i = 0; i < 4; i++) { const a = person(), c = claim(a, anyLine(), int(0, 110)); claim(person({ address: a.address }), anyLine(), c.day + int(90, 160)); } // next tenant
{ const ag = pick(AGENTS); many(int(2, 3), () => claim(person({ agent: ag, phone: ag.phone }), anyLine(), anyDay())); } // agent gave his own number
{ const pv = pick(PROV.health); many(int(2, 4), () => claim(person({ phone: pv.phone }), 'health', anyDay(), { prov: pv, account: pv.account })); } // the hospital desk's number
{ const d = int(130, 190), ar = pick(AREA); many(12, () => claim(person(), 'motor', d + int(0, 5), { kind: KIND.motor[6], incident: d, text: `Car submerged in rain water at ${ar[0]}, engine not starting.` })); }
for (const n = int(1470, 1530); all.length < n;) { const l = anyLine(), d = anyDay(); claim(person(), l, d, l === 'health' && d > 135 && d < 235 && p(.15) ? { kind: KIND.health[0] } : {}); }

// As clerks type them.
const slip = x => { if (!p(.01)) return x; const i = int(2, x.length - 2); return x.slice(0, i) + x[i + 1] + x[i] + x.slice(i + 2); };
const rough = (typed, masked, holders) => { const r = R(); return r < .035 ? undefined : r < .055 ? pick(W(holders)) : r < .09 && masked ? masked : typed; };
const cased = x => p(.15) ? x.toUpperCase() : p(.04) ? x.toLowerCase() : x;
const tPhone = x => { x = slip(x); return rough(pick([x, x, x, '+91' + x, `+91 ${x.slice(0, 5)} ${x.slice(5)}`, '0' + x, `${x.slice(0, 5)}-${x.slice(5)}`, '91-' + x]), pick(['XXXXXX' + x.slice(6), x.slice(0, 2) + '******' + x.slice(8)]), '9999999999|0000000000|NA|1234567890|-|not given'); };
const tAcct = a => { const x = slip(a.no); return rough(pick([x, x, x, x, x.replace(/(.{4})(?=.)/g, '$1 '), 'A/c ' + x, `${a.bank}0${a.br}/${x}`, `${a.bank}-${x}`]), pick(['X', '*']).repeat(x.length - 4) + x.slice(-4), 'NA|000000000000|cheque|N/A|to be updated'); };
const tAddr = a => rough(cased([a.b ? pick(['Flat ', 'Flat No. ', '', '#']) + a.no : pick(['H.No. ', 'H No ', '', 'D.No ']) + a.no, a.b && (p(.3) ? a.b.replace('Apartments', 'Apts') : a.b), pick(['Road No. ', 'Road No ', 'Rd ']) + a.road, a.area[0], pick(['Hyderabad', 'Hyderabad', 'Hyd']) + (p(.6) ? ' 5000' + a.area[1] : '')].filter(Boolean).join(p(.85) ? ', ' : ' ')), null, 'Hyderabad|NA|same as policy|-');
const tName = n => { const [f, l] = n.split(' '); return cased(/Ltd$/.test(n) ? pick(['', 'M/s ']) + n : p(.08) ? `${l} ${f}` : p(.07) ? `${l[0]}. ${f}` : n); };
all.sort((a, b) => a.day - b.day);
console.log(all.map((c, i) => {
  const h = c.line === 'health', w = c.who, amount = Math.min(c.amount, w.si[c.line]);
  const decision = c.fraud ? (p(.84) ? 'fraud' : p(.8) ? 'approved' : 'cleared') : p(c.incident - c.policy < 60 || amount > 2e5 ? .25 : .04) ? 'cleared' : 'approved';
  return JSON.stringify({ claimNumber: `SYN-${h ? 'H' : 'M'}-${10001 + i}`, line: c.line, intimatedOn: date(c.day), incidentOn: p(.02) ? undefined : date(c.incident), policyStart: p(.03) ? undefined : date(c.policy),
    claimedAmount: p(.2) ? Math.round(amount / 1000) * 1000 : Math.round(amount), sumInsured: p(.03) ? undefined : w.si[c.line],
    claimant: { name: tName(w.name), phone: tPhone(c.phone), address: tAddr(w.address) }, payeeAccount: tAcct(c.account),
    vehicle: h ? undefined : rough(cased(c.vehicle.join(pick(['', '', ' ', '-']))), null, 'NEW|APPLIED FOR|NA'),
    provider: p(.02) ? undefined : cased((p(.1) ? c.prov.name.replace('Hospital', 'Hosp.') : c.prov.name) + (p(.08) ? ', Hyderabad' : '')),
    professional: p(.06) ? undefined : cased((h ? pick(['Dr. ', 'Dr. ', 'Dr ', '']) : '') + c.pro),
    agent: w.agent ? (p(.15) ? w.agent.code.replace('-', '') : w.agent.code) : pick(['DIRECT', 'Direct', 'Online', undefined]),
    incidentType: c.kind[0], narrative: p(.03) ? undefined : c.text,
    verdict: { decision, closedOn: date(c.day + (decision === 'approved' ? int(10, 35) : int(24, 75))) }, truth: c.fraud ? 'fraud' : 'genuine', ring: c.ring });
}).join('\n'));
