import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/details/details.js';
import '@shoelace-style/shoelace/dist/components/badge/badge.js';
import '@shoelace-style/shoelace/dist/components/tab-group/tab-group.js';
import '@shoelace-style/shoelace/dist/components/tab/tab.js';
import '@shoelace-style/shoelace/dist/components/tab-panel/tab-panel.js';
import { app, claims, columns, shown } from './claims.js';
const claim = shown(claims(2))[1];
const inputs = (heads) => columns((key, label) => `<sl-input readonly label="${label}" value="${claim[key]}"></sl-input>`, heads).join('');
app.innerHTML = `<sl-details><span slot="summary">${claim.no} <sl-badge>${claim.status}</sl-badge></span>Deduction reason: ${claim.remarks}</sl-details>
  <sl-tab-group><sl-tab slot="nav" panel="stay">Stay</sl-tab><sl-tab slot="nav" panel="sums">Sums</sl-tab>
  <sl-tab-panel name="stay">${inputs({ insurer: 'Insurer', diagnosis: 'Diagnosis' })}<sl-input readonly label="Stay" value="${claim.admitted} – ${claim.discharged}"></sl-input></sl-tab-panel>
  <sl-tab-panel name="sums">${inputs({ claimed: 'Claimed amount', approved: 'Approved amount' })}</sl-tab-panel></sl-tab-group>`;
