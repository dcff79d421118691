// Synthetic closed claims, January to September 2026. Everything is invented.
function generate(seed = 1) {
  let s = 2166136261;
  for (const c of String(seed)) s = Math.imul(s ^ c.charCodeAt(0), 16777619);
  const r = () => { s = s + 0x6d2b79f5 | 0; let t = Math.imul(s ^ s >>> 15, 1 | s); t = t + Math.imul(t ^ t >>> 7, 61 | t) ^ t; return ((t ^ t >>> 14) >>> 0) / 2 ** 32; };
  const int = (a, b) => a + Math.floor(r() * (b - a + 1)), pick = a => a[int(0, a.length - 1)], p = x => r() < x;
  const many = (n, f) => Array.from({ length: n }, (_, i) => f(i)), digits = n => many(n, () => int(0, 9)).join('');
  const skew = a => a[Math.floor(r() ** 1.8 * a.length)], w = x => x.split(' ');
  const date = d => new Date(Date.UTC(2026, 0, 1 + d)).toISOString().slice(0, 10);
  const unique = (n, f) => { const o = new Set(); while (o.size < n) o.add(f()); return [...o]; };
  const first = w('Aarti Abhay Ajinkya Alka Amol Anagha Arif Ashwini Bhavesh Chetan Darshana Deepak Dilip Farida Ganesh Gauri Girish Hemant Hina Imran Jagruti Jayant Kalpana Kedar Kiran Lata Madhuri Mahesh Manjiri Milind Nasreen Neha Nilesh Omkar Pallavi Parag Pooja Prasad Rahul Rekha Rohini Sachin Sameer Seema Shilpa Sunil Swati Tejas Uday Vaishali Vikas Yogesh Zoya');
  const last = w('Agrawal Ansari Apte Bagul Bhandari Bhosale Borse Chavan Chopra Dalvi Desai Deshmukh Dsouza Gaikwad Gandhi Ghorpade Gokhale Gupta Inamdar Iyer Jadhav Jain Joshi Kadam Kale Kamble Khan Kulkarni Lokhande Mahajan Mehta Mishra More Naik Nair Nikam Oswal Parekh Patel Patil Pawar Qureshi Rane Rathod Salunke Sawant Shah Shaikh Shetty Shinde Sonawane Thakur Tiwari Wagh Yadav');
  const name = sur => `${pick(first)} ${sur ?? pick(last)}`;
  const brand = w('Amrut Ankur Chinar Devgiri Ekvira Girna Gulmohar Indrayani Kadamba Kalpak Mayur Nakshatra Neelkanth Palash Parijat Pravara Rajhans Sahyog Samarth Shivneri Suyash Tapi Torna Vasant Vrindavan Warna');
  const areas = [['Kothrud', 'Pune', 411038], ['Hadapsar', 'Pune', 411028], ['Baner', 'Pune', 411045], ['Wakad', 'Pune', 411057], ['Kharadi', 'Pune', 411014], ['Panchavati', 'Nashik', 422003], ['Satpur', 'Nashik', 422007], ['Dharampeth', 'Nagpur', 440010], ['Manish Nagar', 'Nagpur', 440015], ['Naupada', 'Thane', 400602], ['Rajarampuri', 'Kolhapur', 416008], ['Garkheda', 'Aurangabad', 431009]];
  const building = () => ({ b: `${pick(brand)} ${pick(w('Apartments Residency Heights Enclave Park Towers Society Complex'))}`, a: pick(areas) });
  const home = (b = building()) => ({ ...b, flat: `${pick(w('A B C D'))}-${int(1, 12)}0${int(1, 8)}` });
  const phone = () => int(7, 9) + digits(9), account = () => int(1, 9) + digits(pick([10, 11, 13, 14]));
  const letter = () => pick([...'ABCDEFGHJKLMNPRSTUVWXYZ']);
  const plate = () => ['MH', pick(w('04 09 12 14 15 20 31')), letter() + letter(), String(int(1000, 9999))];
  const agents = unique(60, () => `AG-${int(20000, 29999)}`), pros = unique(160, name);
  const providers = {
    health: unique(36, () => `${pick(brand)} ${pick(['Hospital', 'Nursing Home', 'Multispeciality Hospital'])}`).map((n, i) => ({ n, pros: many(3, k => `Dr. ${pros[i * 3 + k]}`) })),
    motor: unique(30, () => `${pick(brand)} ${pick(['Motors', 'Auto Works', 'Car Care'])}`).map(n => ({ n, pros: many(4, () => pros[int(120, 159)]) })),
  };
  const kinds = {
    health: [
      ['viral fever', 18, 48, 'High fever with body ache; given IV fluids', 'Fever not settling on tablets, advised admission', 'c/o fever, chills and weakness'],
      ['dengue', 30, 85, 'NS1 positive with falling platelets', 'Fever and rash, dengue confirmed, counts monitored'],
      ['gastroenteritis', 18, 52, 'Loose motions and vomiting after outside food', 'AGE with dehydration, IV fluids given', 'Stomach upset, unable to retain fluids'],
      ['cataract', 26, 60, 'Dimness of vision; phaco with IOL done', 'Planned cataract surgery with foldable lens'],
      ['fracture', 55, 170, 'Slipped in bathroom, wrist plated', 'Fell from scooter, tibia nailed', 'Missed a step, ankle fixed with screws'],
      ['kidney stone', 45, 110, 'Flank pain, URSL with stenting', 'Ureteric stone removed by laser'],
      ['typhoid', 28, 70, 'Continuous fever, Widal positive, IV antibiotics', 'Enteric fever treated with ceftriaxone'],
      ['appendicitis', 55, 120, 'Pain in right lower abdomen, appendix removed', 'Emergency lap appendicectomy'],
      ['pneumonia', 45, 150, 'Cough and breathlessness, needed oxygen', 'Lower lobe consolidation, IV antibiotics'],
      ['back pain', 30, 70, 'Acute low back pain after lifting weight; traction and injections', 'Lumbar spasm, unable to walk, managed conservatively', 'Severe backache, given traction and IV analgesics'],
      ['angioplasty', 170, 380, 'Chest pain, one stent placed', 'Acute MI, primary PTCA']],
    motor: [
      ['rear-end collision', 12, 70, 'Hit from behind at a signal; bumper and dicky damaged', 'Car behind failed to brake in traffic, rear bumper broken'],
      ['parking damage', 6, 30, 'Found door dented in parking', 'Touched a pillar while reversing, quarter panel scraped'],
      ['side collision', 18, 85, 'Auto brushed the left doors', 'Tempo changed lane and hit the right fender'],
      ['front collision', 30, 150, 'Vehicle ahead braked suddenly; bonnet and grille damaged', 'Hit divider in rain, front bumper and suspension damaged'],
      ['glass damage', 7, 28, 'Stone from a truck cracked the windscreen', 'Branch fell on rear glass'],
      ['animal hit', 30, 95, 'Stray cattle came across the road; bumper and radiator damaged', 'Swerved for a dog and hit a milestone, front damaged', 'Buffalo crossed suddenly, bonnet and condenser damaged'],
      ['water damage', 40, 160, 'Stalled in a flooded underpass', 'Water entered the basement, wiring damaged'],
      ['theft of parts', 15, 65, 'Mirrors and stereo stolen overnight', 'Alloy wheels removed outside the house']],
  };
  const kind = n => [...kinds.health, ...kinds.motor].find(k => k[0] === n), anyLine = () => p(.55) ? 'health' : 'motor';
  const person = o => ({ name: name(), phone: phone(), home: home(), account: account(), plate: plate(), agent: skew(agents), start: p(.1) ? int(-60, 230) : -int(40, 1600), si: pick([3, 4, 5, 5, 7, 10]) * 1e5, ...o });
  const spread = (n, a = int(5, 70), b = int(205, 270)) => many(n, i => Math.floor(a + (b - a) * (i + r()) / n));
  const rows = [];
  function add(o = {}) {
    const line = o.line ?? anyLine(), who = o.who ?? person(), day = o.day ?? int(0, 272), k = o.kind ?? skew(kinds[line]), at = o.at ?? skew(providers[line]);
    const incident = day - (o.lag ?? (p(.92) ? int(0, 3) : int(4, 20)));
    if (o.age) who.start = incident - o.age; else if (who.start > incident - 5) who.start = incident - int(10, 330);
    const h = who.home, ph = who.phone, ac = who.account, fraud = !!(o.ring || o.fraud), odd = !fraud && p(.035);
    const tail = line === 'health' ? pick(['', ` Stayed ${k[0] === 'cataract' ? 'one day' : int(2, 6) + ' days'}.`, ' Bills attached.', ' Discharged stable.']) : pick(['', ` Near ${pick(areas)[0]}.`, ' No injuries.', ' Photos sent.']);
    const c = {
      line, intimatedOn: date(day), incidentOn: date(incident), policyStart: date(who.start),
      claimedAmount: o.share ? Math.round(who.si * o.share) : Math.min(who.si, int(k[1] * 100, k[2] * 100) * 10), sumInsured: who.si,
      claimant: {
        name: pick([who.name, who.name, who.name, who.name.toUpperCase()]),
        phone: odd ? pick(['9999999999', '0000000000', 'NA', '1234567890']) : pick([ph, ph, `+91 ${ph.slice(0, 5)} ${ph.slice(5)}`, `0${ph}`, `91-${ph}`]),
        address: pick([`${h.flat}, ${h.b}, ${h.a[0]}, ${h.a[1]} ${h.a[2]}`, `Flat ${h.flat}, ${h.b}, ${h.a[0]}, ${h.a[1]} - ${h.a[2]}`, `${h.flat.replace('-', '/')} ${h.b.replace('Apartments', 'Apts').replace('Society', 'Soc.')} ${h.a[0]} ${h.a[1]}`.toUpperCase()]),
      },
      payeeAccount: p(.07) ? 'XXXXXXXX' + ac.slice(-4) : pick([ac, ac, ac.replace(/(.{4})(?=.)/g, '$1 '), `A/c ${ac}`]),
      provider: pick([at.n, at.n, at.n, at.n.toUpperCase()]), professional: (o.pro ?? pick(at.pros)).replace('Dr. ', pick(['Dr. ', 'Dr ', 'DR. '])),
      agent: who.agent, incidentType: k[0], narrative: `${o.story ?? pick(k.slice(3))}.${tail}`,
      verdict: { decision: fraud ? (p(.58) ? 'fraud' : 'approved') : p(o.probed ?? .025) ? 'cleared' : 'approved', closedOn: date(day + int(10, 40)) }, truth: fraud ? 'fraud' : 'genuine',
    };
    if (line === 'motor') c.vehicle = who.plate.join(pick(['', ' ', '-']));
    if (o.ring) c.ring = o.ring;
    for (const f of w('incidentOn policyStart sumInsured payeeAccount professional agent narrative')) if (p(.04)) delete c[f];
    for (const f of w('phone address')) if (p(.04)) delete c.claimant[f];
    rows.push(c);
  }
  // Rings.
  { const x = account(); for (const day of spread(int(8, 11))) add({ ring: 'mule_account', day, who: person({ account: x }) }); }
  { const ph = phone(), h = home(); spread(int(9, 12)).forEach((day, i) => add({ ring: 'tout_phone_and_flat', line: 'health', day, who: person([{ phone: ph }, { phone: ph, home: h }, { home: h }][i % 3]) })); }
  for (const [ring, line, k] of [['doctor_back_pain', 'health', 'back pain'], ['surveyor_animal_hit', 'motor', 'animal hit']]) {
    const at = providers[line][int(16, 28)];
    for (const day of spread(int(8, 11))) add({ ring, line, day, at, pro: at.pros[0], kind: kind(k) });
  }
  { const cars = many(2, plate), owners = many(4, () => person()), stories = [['Bike hit the left front door and fender', 'LH fender and front door dented by a rickshaw', 'Left front door and fender scraped by a bus'], ['Rear bumper and right tail lamp broken by a van', 'Hit from behind, RH tail light and rear bumper damaged']];
    spread(int(7, 9)).forEach((day, i) => add({ ring: 'recycled_damage', line: 'motor', day, who: { ...owners[i % 2 + (i > 3 ? 2 : 0)], plate: cars[i % 2] }, kind: kind(i % 2 ? 'rear-end collision' : 'side collision'), story: pick(stories[i % 2]) })); }
  { const b = building(), agent = agents[int(35, 59)]; for (const day of spread(int(9, 12), 80, 255)) add({ ring: 'young_policy_building', line: 'health', day, age: int(32, 58), kind: kind(pick(['viral fever', 'typhoid', 'gastroenteritis'])), who: person({ agent, home: p(.8) ? home(b) : home() }) }); }
  // Lone frauds.
  many(6, () => add({ fraud: true, line: 'motor', kind: kind('front collision'), age: int(3, 18), lag: int(8, 25), share: .7 + r() * .25, story: 'Went off the road late at night, no witness or police report, heavy front damage' }));
  many(5, () => add({ fraud: true }));
  // Honest decoys: families, returning patients, a fleet, a township, an eye surgeon, a flood, new policies, repeat bumps.
  many(30, () => { const sur = pick(last), head = person(); many(int(2, 4), () => add({ line: 'health', who: { ...head, name: name(sur) }, probed: .06 })); });
  many(5, () => { const who = person({ start: -int(1200, 2000) }), at = skew(providers.health), k = pick([['dialysis', 18, 30, 'Monthly maintenance haemodialysis'], ['chemotherapy', 25, 45, 'Next cycle of chemotherapy as day care']]); for (const day of spread(int(5, 8))) add({ line: 'health', who, at, pro: at.pros[1], day, kind: k }); });
  { const firm = person({ name: 'Torna Cabs Pvt Ltd', start: -700 }), at = skew(providers.motor); for (const day of spread(12)) add({ line: 'motor', day, at, who: { ...firm, plate: plate() } }); }
  { const b = building(); many(20, () => add({ who: person({ home: home(b) }) })); }
  { const at = { n: 'Drishtikon Eye Hospital', pros: [`Dr. ${pros[110]}`] }; many(35, () => add({ line: 'health', at, kind: kind('cataract'), who: person({ start: -int(800, 2200) }) })); }
  many(22, () => add({ line: 'motor', day: int(200, 206), at: providers.motor[int(0, 2)], kind: kind('water damage') }));
  many(14, () => add({ line: 'motor', age: int(6, 45), probed: .3 }));
  many(25, () => { const who = person(); spread(2).forEach((day, i) => add({ line: 'motor', who, day, kind: kinds.motor[i ? int(3, 5) : int(0, 2)] })); });
  while (rows.length < 1500) add();
  return rows.map(c => [c, r()]).sort(([a, x], [b, y]) => Date.parse(a.intimatedOn) - Date.parse(b.intimatedOn) || x - y)
    .map(([c], i) => ({ claimNumber: `${c.line === 'health' ? 'H' : 'M'}26-${40001 + i}`, ...c }));
}

for (const line of generate(Number(process.argv[2]))) console.log(JSON.stringify(line));
