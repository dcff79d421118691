// Synthetic closed claims, January to September 2026. Everything is invented.
function generate(seed = 1) {
  let s = 2166136261; for (const c of String(seed)) s = Math.imul(s ^ c.charCodeAt(0), 16777619);
  const r = () => { s = s + 0x6D2B79F5 | 0; let t = Math.imul(s ^ s >>> 15, 1 | s); t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t; return ((t ^ t >>> 14) >>> 0) / 2 ** 32; };
  const int = (a, b) => a + Math.floor(r() * (b - a + 1)), pick = a => a[int(0, a.length - 1)], p = x => r() < x;
  const many = (n, f) => Array.from({length: n}, (_, i) => f(i)), dig = n => many(n, () => int(0, 9)).join(''), L = t => t.split('|');
  const date = d => new Date(Date.UTC(2026, 0, 1 + d)).toISOString().slice(0, 10), skew = a => a[Math.floor(r() ** 1.8 * a.length)];
  const uniq = f => { const seen = new Set(); return (...a) => { for (;;) { const v = f(...a); if (!seen.has(v)) { seen.add(v); return v; } } }; };
  const F = L('Aarti|Abhay|Ajit|Alka|Amol|Anjali|Arif|Ashwin|Bhavna|Chetan|Deepa|Dinesh|Farida|Ganesh|Gauri|Harish|Hema|Imtiaz|Jagdish|Jyoti|Kailash|Kavita|Lalit|Leena|Madhav|Manisha|Mohsin|Nalini|Nitin|Omkar|Pallavi|Prakash|Rachna|Rajiv|Rekha|Sachin|Salma|Sandeep|Seema|Shirish|Smita|Tushar|Uma|Varun|Vidya|Wasim|Yogesh|Zoya|Joseph|Gurmeet');
  const S = L('Patil|Joshi|Shaikh|Kulkarni|Jadhav|Shah|Pawar|Sharma|Deshmukh|More|Khan|Gupta|Nair|Iyer|Shinde|Kale|Bhosale|Mehta|Yadav|Singh|Fernandes|Naik|Gaikwad|Chavan|Rao|Reddy|Ansari|Thakur|Mishra|Salunke|Wagh|Jain|Pillai|Bose|Kamble|Sawant|Tiwari|Rathod|Gill|Menon|Dixit|Lokhande|Pinto|Soni|Verma');
  const B = L('Sai|Ganga|Tulsi|Shivam|Gokul|Amber|Neelkanth|Parijat|Suyog|Vrindavan|Orchid|Kaveri|Sahyadri|Mayur|Indrayani|Chintamani|Lotus|Ashirwad|Navkar|Sankalp|Pushpak|Triveni|Meghdoot|Saraswati|Anand|Rajhans|Swastik|Panchvati|Aangan|Godavari');
  const A = L('Kothrud:Pune:411038|Hadapsar:Pune:411028|Baner:Pune:411045|Wakad:Pune:411057|Kondhwa:Pune:411048|Dhanori:Pune:411015|Katraj:Pune:411046|Bhosari:Pune:411039|Indira Nagar:Nashik:422009|Satpur:Nashik:422007|Naupada:Thane:400602|Kalwa:Thane:400605|Dharampeth:Nagpur:440010|Sadar:Nagpur:440001').map(x => x.split(':'));
  const name = sur => `${pick(F)} ${sur ?? pick(S)}`, phone = () => int(7, 9) + dig(9), account = () => int(1, 9) + dig(pick([10, 11, 13]));
  const building = () => ({b: `${pick(B)} ${pick(L('Apartments|Residency|Heights|Society|Enclave|Towers|Park'))}`, road: pick(L('Station|Temple|Canal|College|Market|Link')), a: pick(A)});
  const home = (b = building()) => ({...b, flat: int(1, 12) * 100 + int(1, 8)});
  const plate = () => ['MH', pick(L('12|14|15|04|31')), many(2, () => pick([...'ABCDEFGHJKLMNPRSTUV'])).join(''), String(int(1000, 9999))];
  const pro = uniq(() => name()), firm = uniq(k => `${pick(B)} ${pick(L(k))}`);
  const prov = {health: many(34, () => ({n: firm('Hospital|Nursing Home|Multispeciality Hospital'), pros: many(int(2, 5), pro)}))};
  const surveyors = many(24, pro);
  prov.motor = many(30, () => ({n: firm('Motors|Auto Works|Car Care'), pros: many(int(3, 6), () => pick(surveyors))}));
  const agents = many(55, pro);
  const T = (t, lo, hi, n) => ({t: L(t), lo, hi, n: L(n)});
  const types = {health: [
    T('dengue|Dengue fever', 25, 85, 'Fever with body ache for # days, NS1 positive, IV fluids given|Admitted with dengue and falling platelets|High fever and rash, dengue confirmed, stayed # days'),
    T('gastroenteritis|Acute GE', 18, 60, 'Loose motions and vomiting since # days, dehydrated|Food poisoning after a function, kept on drip|AGE with dehydration, managed conservatively'),
    T('viral fever', 15, 50, 'Fever with chills for # days, weakness|Fever not settling on tablets, admitted'),
    T('typhoid|Enteric fever', 28, 75, 'Fever # days with abdominal pain, Widal positive|Enteric fever treated with IV ceftriaxone|Continuous fever, typhoid diagnosed, # days in ward'),
    T('cataract', 25, 60, 'Dim vision in ~ eye, phaco with IOL|Day care cataract surgery, ~ eye'),
    T('fracture', 45, 170, 'Slipped in bathroom, ~ wrist fracture, plated|Fell from scooter, ~ tibia nailing done'),
    T('kidney stone|Renal calculus', 40, 110, 'Severe ~ flank pain, URSL with stent|Stone in ~ ureter removed by laser'),
    T('pneumonia', 40, 150, 'Cough and breathlessness # days, oxygen needed|Consolidation of ~ lower lobe, IV antibiotics'),
    T('maternity', 40, 110, 'Full term LSCS|Normal delivery, mother and baby well'),
    T('appendicitis', 50, 120, 'Acute abdominal pain, lap appendicectomy|Inflamed appendix removed, # days stay'),
    T('angioplasty|CAD', 160, 380, 'Chest pain, PTCA with one stent to LAD|Heart attack, emergency angioplasty')], motor: [
    T('rear-end collision|Hit from behind', 14, 85, 'Hit from behind at signal, rear bumper and dicky damaged|Stopped in traffic, tempo dashed the rear, ~ tail lamp broken|Vehicle behind could not brake, boot lid dented'),
    T('side collision', 15, 90, 'Auto brushed the ~ side, both doors dented|Bus scraped ~ fender and mirror while overtaking'),
    T('front collision', 30, 190, 'Car ahead braked suddenly, bonnet and radiator damaged|Dashed the divider in rain, front bumper and ~ headlamp broken'),
    T('parking damage', 8, 45, 'Found ~ door dented in parking|Touched pillar while reversing, ~ quarter panel scratched'),
    T('animal hit|Collision with animal', 35, 130, 'Stray cattle crossed at night, bonnet and grille damaged|Swerved to save a dog and hit a milestone, front ~ side damaged|Buffalo came on the road, bumper and condenser broken'),
    T('glass damage', 8, 35, 'Stone from truck cracked windscreen|Branch fell and broke rear glass'),
    T('water ingress', 45, 210, 'Engine stalled in flooded underpass|Basement waterlogged, wiring and seats damaged'),
    T('fire', 90, 300, 'Smoke from bonnet while driving, engine bay burnt|Short circuit, dashboard burnt')]};
  const anyLine = () => p(.55) ? 'health' : 'motor', rows = [];
  const person = (line, o = {}) => ({line, name: name(), phone: phone(), home: home(), acct: account(), plate: plate(), agent: p(.2) ? null : skew(agents), si: line === 'health' ? pick([3, 5, 5, 7.5, 10, 15]) * 1e5 : int(32, 140) * 1e4, ...o});
  const vary = t => p(.13) ? t.toUpperCase() : p(.04) ? t.toLowerCase() : t;
  const fPhone = x => pick([x, x, x, '+91' + x, `+91 ${x.slice(0, 5)} ${x.slice(5)}`, '0' + x, `${x.slice(0, 5)}-${x.slice(5)}`]);
  const fHome = h => vary(pick([`Flat ${h.flat}, ${h.b}, ${h.road} Road, ${h.a[0]}, ${h.a[1]} ${h.a[2]}`, `${h.flat}, ${h.b.replace('Apartments', 'Apts').replace('Society', 'Soc.')}, ${h.road} Rd, ${h.a[0]}, ${h.a[1]}`, `Flat No. ${h.flat} ${h.b} ${h.road} Road ${h.a[0]} ${h.a[1]} - ${h.a[2]}`]));
  function claim(w, o = {}) {
    const H = w.line === 'health', d = o.d ?? int(0, 272), inc = d - (o.late ?? (p(.06) ? int(7, 25) : int(0, 3)));
    const ty = o.ty ?? skew(types[w.line]), pv = o.pv ?? skew(prov[w.line]), who = o.pro ?? pick(pv.pros), fraud = !!(o.fraud || o.ring);
    w.start ??= inc - (o.age ?? (p(.05) ? int(8, 60) : int(61, H ? 1300 : 364)));
    const c = {line: w.line, intimatedOn: date(d), incidentOn: date(inc), policyStart: date(w.start),
      claimedAmount: Math.min(w.si, Math.round((o.amt ?? int(ty.lo * 1e3, ty.hi * 1e3)) / 10) * 10), sumInsured: w.si,
      claimant: {name: vary(w.name), phone: p(.035) ? pick(L('9999999999|0000000000|NA|1234567890')) : fPhone(w.phone), address: fHome(w.home)},
      payeeAccount: p(.07) ? 'XXXXXXXX' + w.acct.slice(-4) : pick([w.acct, w.acct, w.acct, 'A/c ' + w.acct, w.acct.replace(/(.{4})(?=.)/g, '$1 ')]),
      ...(H ? {} : {vehicle: vary(w.plate.join(pick(['', '', ' ', '-'])))}), provider: vary(pv.n), professional: vary((H ? pick(['Dr. ', 'Dr. ', 'Dr ', '']) : pick(['', '', 'Surveyor '])) + who),
      ...(w.agent ? {agent: vary(w.agent)} : {}), incidentType: pick(ty.t),
      narrative: (o.text ?? pick(ty.n)).replace('#', int(2, 6)).replace('~', pick(['left', 'right'])) + '.' + pick(H ? ['', '', ' Discharged stable.', ' Bills enclosed.', ' Review after one week.'] : ['', '', ' No injury.', ` Near ${pick(A)[0]}.`, ' Photos submitted.'])};
    for (const k of L('incidentOn|policyStart|sumInsured|payeeAccount|professional|agent|narrative')) if (p(.04)) delete c[k];
    for (const k of ['phone', 'address']) if (p(.04)) delete c.claimant[k];
    c.verdict = {decision: fraud ? (p(.55) ? 'fraud' : 'approved') : p(inc - w.start < 45 ? .15 : .025) ? 'cleared' : 'approved', closedOn: date(d + int(10, 40))};
    c.truth = fraud ? 'fraud' : 'genuine'; if (o.ring) c.ring = o.ring; rows.push(c);
  }
  const days = n => { const a = int(0, 80), z = int(205, 272); return many(n, i => Math.floor(a + (z - a) * (i + r()) / n)); };
  const ring = (id, lo, hi, f) => days(int(lo, hi)).forEach((d, i) => { const [w, o] = f(i); claim(w, {d, ring: id, ...o}); });
  { const a = [account(), account()], ph = phone(); ring('mule_accounts', 9, 12, i => [person(anyLine(), {acct: a[i % 2], ...(i % 3 === 0 ? {phone: ph} : {})})]); }
  { const ph = phone(); ring('shared_phone', 6, 9, () => [person('health', {phone: ph})]); }
  { const h = home(); ring('shared_address', 6, 8, () => [person(anyLine(), {home: h})]); }
  for (const [line, t] of [['health', 3], ['motor', 4]]) { const pv = prov[line][int(12, 28)], who = line === 'health' ? pv.pros[0] : pro(), ty = types[line][t];
    ring(line + '_collusion', 8, 12, () => [person(line), {pv, pro: who, ty, amt: ty.hi * int(700, 980)}]); }
  { const pl = plate(), si = int(50, 90) * 1e4; ring('recycled_damage', 6, 8, () => [person('motor', {plate: pl, si}), {ty: types.motor[1], text: pick(L('Tempo grazed the left side, front door and fender dented|LH front door and fender damaged by unknown vehicle|Bike hit on left, dent on fender and front door'))}]); }
  { const b = building(), agent = agents[int(25, 54)]; ring('young_policies', 8, 11, () => [person('health', {agent, ...(p(.7) ? {home: home(b)} : {})}), {age: int(31, 52)}]); }
  many(9, () => { const w = person(anyLine()); claim(w, {fraud: true, ty: types[w.line].at(-1), age: p(.7) ? int(3, 30) : undefined, late: int(3, 28), amt: w.si * (.65 + r() * .33)}); });
  // Honest decoys: families, returning patients, repeat motor claims, a fleet, a township, an eye surgeon, an outbreak.
  many(35, () => { const sur = pick(S), w = person('health', {start: -int(60, 900)}); many(int(2, 4), () => claim({...w, name: name(sur), acct: p(.6) ? w.acct : account()})); });
  many(6, () => { const w = person('health', {start: -int(800, 1800), si: 1e6}), pv = skew(prov.health), ty = pick([T('dialysis', 18, 32, 'Maintenance haemodialysis, monthly bill'), T('chemotherapy', 35, 70, 'Day care chemotherapy cycle as planned')]); days(int(5, 8)).forEach(d => claim(w, {d, pv, pro: pv.pros[0], ty})); });
  many(30, () => { const w = person('motor', {start: -int(30, 90)}), k = int(0, 5); days(2).forEach((d, i) => claim(w, {d, ty: types.motor[(k + i * 3) % 6]})); });
  { const w = person('motor', {name: pick(B) + ' Tours and Travels', start: -70}); days(9).forEach(d => claim({...w, plate: plate()}, {d})); }
  { const b = building(); many(16, () => claim(person(anyLine(), {home: home(b)}))); }
  { const pv = {n: pick(B) + ' Eye Centre', pros: [pro()]}; many(26, () => claim(person('health'), {pv, ty: types.health[4], age: int(760, 2000)})); }
  many(35, () => claim(person('health'), {d: int(195, 260), ty: types.health[0], pv: prov.health[int(0, 2)]}));
  while (rows.length < 1500) claim(person(anyLine()));
  return rows.map(c => [c, r()]).sort((a, b) => a[0].intimatedOn.localeCompare(b[0].intimatedOn) || a[1] - b[1])
    .map(([c], i) => ({claimNumber: `${c.line === 'health' ? 'HL' : 'MT'}/26/${40001 + i}`, ...c}));
}

for (const line of generate(Number(process.argv[2]))) console.log(JSON.stringify(line));
