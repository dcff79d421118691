import * as quasar from 'quasar/dist/quasar.client.js';
import { createApp } from 'vue/dist/vue.esm-bundler.js';
import { app, claims, columns, shown } from './claims.js';
createApp({
  data: () => ({ heads: columns((name, label) => ({ name, label, field: name })), rows: shown(claims(5)) }),
  template: '<q-table grid :columns="heads" :rows="rows" />',
}).use(quasar.Quasar, { components: { QTable: quasar.QTable } }).mount(app);
