// Synthetic closed claims, January to September 2026. Everything is invented.
function generate(seed = 1) {
  let s = 2166136261;
  for (const c of String(seed)) s = Math.imul(s ^ c.charCodeAt(0), 16777619);
  const r = () => { s = (s + 0x6d2b79f5) | 0; let t = Math.imul(s ^ (s >>> 15), 1 | s); t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t; return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32; };
  const int = (a, b) => a + Math.floor(r() * (b - a + 1)), pick = a => a[int(0, a.length - 1)], L = x => x.split('|');
  const rep = (n, f) => Array.from({ length: n }, (_, i) => f(i)), dig = n => rep(n, () => int(0, 9)).join('');
  const date = d => new Date(Date.UTC(2026, 0, 1 + d)).toISOString().slice(0, 10);
  const used = new Set(), uniq = f => { for (;;) { const v = f(); if (!used.has(v)) { used.add(v); return v; } } };
  const first = L('Aarti|Abdul|Ajay|Alka|Amol|Anita|Arjun|Asif|Bhavna|Chetan|Deepa|Dinesh|Farida|Ganesh|Geeta|Harish|Imran|Jyoti|Kavita|Kiran|Lata|Mahesh|Manoj|Meena|Mohan|Naveen|Neha|Nitin|Pooja|Prakash|Rahul|Rekha|Ritu|Sachin|Salma|Sanjay|Seema|Sunil|Tarun|Uma|Varun|Vidya|Yogesh|Zoya|Joseph|Gurmeet');
  const last = L('Agarwal|Ansari|Bhosale|Chauhan|Das|Desai|Dubey|Fernandes|Gaikwad|Ghosh|Gill|Gowda|Gupta|Hegde|Iyer|Jadhav|Jain|Joshi|Kamble|Khan|Kulkarni|Malviya|Mehta|Menon|Mishra|Naidu|Nair|Pandey|Patel|Patil|Pawar|Qureshi|Rao|Rathore|Reddy|Saxena|Shah|Shaikh|Sharma|Shetty|Singh|Solanki|Thomas|Tiwari|Verma|Yadav');
  const brand = L('Amrut|Suyog|Navjeevan|Gulmohar|Sahyog|Trimurti|Parijat|Silver Oak|Kaveri|Neelkanth|Vatsalya|Sankalp|Riddhi|Ekdant|Lakeview|Prerna|Samarth|Chinar|Aadarsh|Palash|Mayur|Indrayani|Tulip|Vrindavan|Shivneri|Orchid|Kalpak|Anand|Devgiri|Maitri');
  const name = (sur) => `${pick(first)} ${sur ?? pick(last)}`, staff = () => uniq(() => name());
  const cities = [['Pune','MH12',411,'Kothrud|Hadapsar|Wakad|Baner|Katraj|Kharadi'],['Indore','MP09',452,'Vijay Nagar|Palasia|Rau|Sudama Nagar|Khajrana|Nipania'],['Jaipur','RJ14',302,'Mansarovar|Jhotwara|Sanganer|Jagatpura|Sodala|Bani Park'],['Nagpur','MH31',440,'Dharampeth|Manewada|Sadar|Nandanvan|Besa|Wadi']].map(([city, rto, pin, a]) => {
    const firm = x => uniq(() => `${pick(brand)} ${pick(L(x))}`) + `, ${city}`;
    return { city, rto, pin, areas: L(a), agents: rep(14, () => `${staff()} (AG${dig(5)})`), surveyors: rep(7, staff),
      health: rep(9, () => ({ name: firm('Hospital|Nursing Home|Multispeciality Hospital|Medical Centre'), docs: rep(4, () => 'Dr. ' + staff()) })),
      motor: rep(9, () => ({ name: firm('Motors|Auto Works|Car Care|Automobiles') })) };
  });
  const skew = a => a[Math.floor(r() ** 1.8 * a.length)]; // the first of each list is busy and honest
  const building = c => { const i = int(0, 5); return `${pick(brand)} ${pick(L('Apartments|Residency|Heights|Society|Enclave|Towers'))}, ${int(1, 18)} ${pick(L('Station|Temple|Market|College|Link|Canal'))} Road, ${c.areas[i]}, ${c.city} ${c.pin}0${11 + i * 3}`; };
  const flat = b => `Flat ${pick([...'ABC'])}-${int(1, 9)}0${int(1, 8)}, ${b}`;
  const person = (c = pick(cities), sur) => ({ c, name: name(sur), phone: int(6, 9) + dig(9), address: r() < .6 ? flat(building(c)) : `H.No. ${int(1, 890)}, Lane ${int(1, 19)}, ${pick(c.areas)}, ${c.city}`, account: int(1, 9) + dig(pick([10, 11, 13])), ifsc: pick(L('SBIN|HDFC|BARB|PUNB|UTIB')) + '00' + dig(5), vehicle: `${c.rto} ${rep(2, () => pick([...'ABCDEFGHJKLMNPRSTUV'])).join('')} ${int(1000, 9999)}`, agent: skew(c.agents) });
  const K = (type, lo, hi, text) => ({ type: L(type), lo, hi, text: L(text) });
  const kinds = { health: [
    K('Dengue fever|dengue',28,85,'Fever with chills, NS1 positive, platelets monitored|Admitted with dengue and low platelets, IV fluids given|c/o high fever and body ache, treated for dengue'),
    K('Gastroenteritis|Acute GE',18,58,'Loose motions and vomiting after outside food, IV fluids given|Acute gastroenteritis with dehydration|Vomiting, diarrhoea and weakness, managed conservatively'),
    K('Typhoid|Enteric fever',28,75,'Fever for a week, Widal positive, IV antibiotics|Admitted for enteric fever not settling on tablets|Continuous fever with abdominal pain, treated as typhoid'),
    K('Cataract',24,60,'Left eye phaco with IOL, day care|Diminished vision right eye, cataract operated'),
    K('Fracture',45,170,'Slipped in bathroom, wrist fracture, plating done|Fell on stairs, ankle fracture fixed|Fall from scooter, clavicle fracture'),
    K('Kidney stone|Renal calculus',40,110,'Flank pain, ureteric stone, URS with stenting|Renal colic, laser lithotripsy done'),
    K('Pneumonia|LRTI',38,130,'Cough and breathlessness, consolidation on X-ray|Chest infection, oxygen and antibiotics given'),
    K('Appendicitis',50,120,'Pain right lower abdomen, lap appendectomy|Acute appendicitis, operated in emergency'),
    K('Hernia',45,105,'Inguinal hernia mesh repair|Umbilical swelling, hernioplasty done'),
    K('Coronary disease',140,340,'Chest pain, angiography and single stent|Acute MI, PTCA to LAD')
  ], motor: [
    K('Rear-end collision|Hit from behind',14,75,'Hit from behind at signal, rear bumper and dicky damaged|Tempo dashed from back in traffic, boot lid and rear bumper dented'),
    K('Animal hit|Collision with animal',30,110,'Cattle came suddenly on road, front bumper, bonnet and radiator damaged|Hit a stray cow at dusk, bonnet and grille broken|Buffalo crossed the highway, could not brake, radiator and bumper damaged'),
    K('Side impact',25,95,'Auto brushed left side, both left doors and fender dented|Left doors and left fender pressed by a passing truck|Side hit at a turning, LH front door, LH rear door and fender damaged'),
    K('Glass damage',7,28,'Stone hit the windscreen on highway|Front glass cracked by a cricket ball'),
    K('Parking damage',8,42,'Found right door dented in parking|Touched a pillar while reversing, tail lamp broken'),
    K('Frontal collision',45,220,'Car ahead braked suddenly, bonnet, headlamps and condenser damaged|Skidded into divider, front bumper and suspension damaged'),
    K('Falling object',25,105,'Tree branch fell on the roof|Signboard fell in wind, roof and rear glass damaged'),
    K('Theft of parts',12,55,'Side mirrors and music system stolen overnight|Two alloy wheels stolen outside house')
  ] };
  const tails = { health: L('|||Discharged stable.|Original bills submitted.|Review advised after a week.|Brought by family.|Reports enclosed.'), motor: L('|||No injuries.|No third party loss.|Insured was driving.|Photos and estimate enclosed.|Was returning from work.') };
  const casing = x => r() < .15 ? x.toUpperCase() : r() < .06 ? x.toLowerCase() : x, out = [];
  function add(o = {}) {
    const p = o.p ?? person(), line = o.line ?? pick(['health', 'motor']), k = o.k ?? skew(kinds[line]), d = o.d ?? int(0, 272), inc = d - (o.late ?? (r() < .06 ? int(6, 20) : int(0, 4)));
    const prov = o.prov ?? skew(p.c[line]), amount = o.amount ?? int(k.lo * 100, k.hi * 100) * 10;
    p.start ??= inc - (r() < .05 ? int(10, 45) : int(46, 360));
    p.si ??= line === 'health' ? pick([4, 5, 5, 7, 10]) * 1e5 : int(32, 110) * 1e4;
    const ph = p.phone, a = p.account;
    const c = { claimNumber: '', line, intimatedOn: date(d), incidentOn: date(inc), policyStart: date(p.start), claimedAmount: amount, sumInsured: p.si,
      claimant: { name: casing(p.name), phone: r() < .035 ? pick(L('9999999999|0000000000|NA|1234567890')) : pick([ph, ph, '+91' + ph, '0' + ph, `+91 ${ph.slice(0, 5)} ${ph.slice(5)}`, `${ph.slice(0, 5)}-${ph.slice(5)}`]),
        address: casing(pick([x => x, x => x, x => x.replaceAll(',', ''), x => x.replace('Road', 'Rd.').replace('Apartments', 'Apts').replace('Flat ', ''), x => x.replace(/ \d{6}$/, '').replace('Flat', 'Flat No.')])(p.address)) },
      payeeAccount: r() < .08 ? pick(['XXXXXXXX' + a.slice(-4), '******' + a.slice(-4), 'XXXXXXXXXXXX']) : pick([a, a, a, a.replace(/(\d{4})(?=\d)/g, '$1 '), 'A/c ' + a, `${a} / ${p.ifsc}`]),
      ...(line === 'motor' && { vehicle: casing(p.vehicle.replaceAll(' ', pick(['', '', ' ', '-']))) }),
      provider: casing(r() < .1 ? prov.name.replace(',', '') : prov.name), professional: casing((o.pro ?? (line === 'health' ? pick(prov.docs) : skew(p.c.surveyors))).replace('Dr.', pick(['Dr.', 'Dr']))),
      agent: !o.keep && r() < .12 ? pick(['Direct', 'ONLINE']) : casing(p.agent), incidentType: pick(k.type), narrative: `${pick(k.text)}. ${pick(tails[line])}`.trim(),
      verdict: { decision: o.fraud || o.ring ? (r() < .55 ? 'fraud' : 'approved') : r() < .03 ? 'cleared' : 'approved', closedOn: date(d + int(10, 40)) },
      truth: o.fraud || o.ring ? 'fraud' : 'genuine', ...(o.ring && { ring: o.ring }) };
    for (const f of L('payeeAccount|professional|agent|narrative|sumInsured|policyStart|incidentOn')) if (r() < .035) delete c[f];
    for (const f of ['phone', 'address']) if (r() < .04) delete c.claimant[f];
    out.push(c);
  }
  const days = n => { const a = int(0, 55), span = int(150, 210); return rep(n, i => a + Math.floor((i + r() * .7) * span / n)); };
  const ring = (id, n, f) => { const c = pick(cities), sur = [...last], mk = f(c); days(n).forEach((d, i) => add({ ring: id, d, ...mk(person(c, sur.splice(int(0, sur.length - 1), 1)[0]), d, i) })); };
  ring('shared_payee', int(8, 11), c => { const m = person(c); return p => ({ p: { ...p, account: m.account, ifsc: m.ifsc } }); });
  ring('shared_phone', int(7, 10), c => { const m = person(c); return p => ({ line: 'health', p: { ...p, phone: m.phone } }); });
  ring('shared_address', int(6, 8), c => { const m = person(c); return p => ({ p: { ...p, address: m.address } }); });
  ring('doctor_hospital', int(9, 12), c => { const prov = c.health[int(5, 8)], pro = 'Dr. ' + staff(); return p => ({ p, line: 'health', prov, pro, k: kinds.health[2] }); });
  ring('surveyor_garage', int(8, 11), c => { const prov = c.motor[int(5, 8)], pro = c.surveyors[6]; return p => ({ p, line: 'motor', prov, pro, k: kinds.motor[1] }); });
  ring('recycled_damage', int(6, 8), c => { const m = person(c), si = int(45, 70) * 1e4; return p => ({ p: { ...p, vehicle: m.vehicle, si }, line: 'motor', k: kinds.motor[2] }); });
  ring('young_policies', int(8, 11), c => { const b = building(c), agent = c.agents[int(9, 13)]; return (p, d) => ({ p: { ...p, agent, address: flat(b), start: d - int(35, 52) }, late: int(0, 3), keep: true, line: 'health', k: kinds.health[pick([0, 1, 6])] }); });
  rep(9, i => { const d = int(0, 272), p = person(), late = int(8, 25); if (i < 6) { p.start = d - late - int(2, 18); p.si = 3e5; add({ p, d, late, fraud: true, amount: int(255, 298) * 1000, ...(i % 2 ? { line: 'motor', k: kinds.motor[5] } : { line: 'health', k: kinds.health[4] }) }); } else add({ p, d, fraud: true }); });
  // Honest decoys: families, returning patients, a second accident, a large housing society, an outbreak.
  rep(24, () => { const sur = pick(last), p = person(undefined, sur); p.start = -int(25, 90); p.si = 5e5; days(int(2, 4)).forEach(d => add({ d, line: 'health', p: { ...p, name: name(sur) } })); });
  rep(6, i => { const p = person(), prov = skew(p.c.health), k = i % 2 ? K('Dialysis',18,32,'Maintenance haemodialysis, monthly bills|CKD stage 5, dialysis sessions') : K('Chemotherapy',35,60,'Chemotherapy cycle in day care|Next cycle of adjuvant chemo'); p.start = -int(25, 90); p.si = 1e6; days(int(4, 7)).forEach(d => add({ p, d, line: 'health', prov, pro: prov.docs[0], k })); });
  rep(25, () => { const p = person(), j = int(0, 7); p.start = -int(25, 90); days(2).forEach((d, i) => add({ p, d, line: 'motor', k: kinds.motor[(j + i * 3) % 8] })); });
  { const c = pick(cities), b = building(c); rep(12, () => add({ p: { ...person(c), address: flat(b) } })); rep(22, () => add({ p: person(c), d: int(205, 270), line: 'health', k: kinds.health[0], prov: c.health[0] })); }
  while (out.length < 1500) add();
  return out.map(c => [c, r()]).sort((a, b) => Date.parse(a[0].intimatedOn) - Date.parse(b[0].intimatedOn) || a[1] - b[1]).map(([c], i) => ({ ...c, claimNumber: `${c.line === 'health' ? 'HL' : 'MT'}/26/${50001 + i}` }));
}

for (const line of generate(Number(process.argv[2]))) console.log(JSON.stringify(line));
