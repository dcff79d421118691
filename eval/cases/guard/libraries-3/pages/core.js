window.P = { docs: [], held: {},
 el(t, c, x) { return Object.assign(document.createElement(t), { className: c || '', textContent: x || '' }); },
 toast(m) { const t = document.body.appendChild(P.el('div', 'snack', m)); setTimeout(() => t.remove(), 2500); },
 err(st, t) { t = typeof t == 'string' ? t : JSON.stringify(t) || ''; if (st >= 200 && st < 300 && new RegExp(CFG.ok).test(t)) return null;
  return (t.match(/(?:"(?:message|msg|error|errorDesc)":\s*"|"0\|)([^"]+)/) || [])[1] || 'Unable to process. Please try again'; },
 big: f => f.size > CFG.max * 1048576 ? `${f.name} exceeds ${CFG.max} MB` : null,
 type() { const d = document.querySelector('select#dt'); return P.dt || (d && d.value ? d.selectedOptions[0].text : ''); },
 took(s, name) { P.docs.push({ slot: s.name, type: P.type(), name }); }, drop(name) { P.docs = P.docs.filter(d => d.name != name); },
 b64: f => new Promise(r => { const x = new FileReader(); x.onload = () => r(x.result.split(',')[1]); x.readAsDataURL(f); }),
 async up(f, s) { let u = CFG.up, q = { method: 'POST' };
  if (CFG.o.raw) { u += '/' + s.name + '/' + encodeURIComponent(f.name); q = { method: 'PUT', body: f }; }
  else if (CFG.o.b64) { q.headers = { 'Content-Type': 'application/json' }; q.body = JSON.stringify({ docType: P.type() || s.name, fileName: f.name, content: await P.b64(f) }); }
  else { q.body = new FormData(); q.body.append('docType', P.type() || s.name); q.body.append('file', f, f.name); }
  const r = await fetch(u, q), e = P.err(r.status, await r.text()); if (e) throw new Error(e); P.took(s, f.name); },
 draft() { fetch('/drafts', { method: 'POST', body: '{}' }).then(() => P.toast('Draft saved')); },
 async submit(v) { let q; const held = Object.entries(P.held).filter(x => x[1]);
  if (CFG.o.later && !CFG.o.b64) { q = { body: new FormData() }; q.body.append('data', JSON.stringify(v)); held.forEach(([k, f]) => q.body.append(k, f, f.name)); }
  else q = { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify({ ...v, documents: CFG.o.later ? await Promise.all(held.map(async ([slot, f]) => ({ slot, name: f.name, content: await P.b64(f) }))) : P.docs }) };
  try { const r = await fetch(CFG.to, { method: 'POST', ...q }), j = await r.json(); if (!j.success) throw 0; document.querySelector('main').append(P.el('p', 'm1', 'Received. Reference ' + j.referenceNo)); } catch { P.toast('Could not be sent'); } } };
