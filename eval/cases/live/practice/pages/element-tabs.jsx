import ElementPlus from 'element-plus';
import { createApp } from 'vue/dist/vue.esm-bundler.js';
import { app, claims, columns, shown } from './claims.js';
createApp({
  data: () => ({ heads: columns((prop, label) => ({ prop, label })), rows: shown(claims(6)) }),
  template: '<el-tabs model-value="all"><el-tab-pane label="All claims" name="all"><el-table :data="rows" height="420" show-summary><el-table-column type="index" /><el-table-column v-for="head in heads" v-bind="head" :fixed="head.prop === \'no\'" min-width="150" sortable show-overflow-tooltip /></el-table></el-tab-pane><el-tab-pane label="Help" name="help">Write to the helpdesk.</el-tab-pane></el-tabs>',
}).use(ElementPlus).mount(app);
