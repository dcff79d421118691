import { createVuetify } from 'vuetify/dist/vuetify.esm.js';
import { createApp } from 'vue/dist/vue.esm-bundler.js';
import { app, claims, columns, shown } from './claims.js';
const heads = { no: 'Docket', patient: 'Insured', insurer: 'Risk with', diagnosis: 'Problem', admitted: 'Adm. Dt', discharged: 'Dschg. Dt', claimed: 'Bill Value', approved: 'Net Sanctd', status: '', remarks: 'Note from TPA' };
createApp({
  data: () => ({ headers: columns((key, title) => ({ key, title }), heads), items: shown(claims(5)) }),
  template: '<v-data-table :headers="headers" :items="items" show-select fixed-header><template #item.status="{ value }"><v-icon icon="mdi-circle" :title="value" /></template></v-data-table>',
}).use(createVuetify()).mount(app);
