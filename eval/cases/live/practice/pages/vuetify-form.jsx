import { createVuetify } from 'vuetify/dist/vuetify.esm.js';
import { createApp } from 'vue/dist/vue.esm-bundler.js';
import { app, claims, columns, shown } from './claims.js';
createApp({
  data: () => ({ claim: shown(claims(5))[4], fields: columns((key, label) => ({ key, label })) }),
  template: '<v-row><v-col cols="4" v-for="{ key, label } in fields"><v-textarea v-if="key === \'remarks\'" auto-grow readonly :label="label" :model-value="claim[key]" /><v-text-field v-else variant="outlined" readonly :label="label" :model-value="claim[key]" /></v-col></v-row>',
}).use(createVuetify()).mount(app);
