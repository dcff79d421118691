Vue.createApp({
 data:()=>({P:PAGE,v:{},files:Object.fromEntries(PAGE.slots.map(s=>[s.code,[]])),at:0,ack:''}),
 methods:{
  changed(s,f){if(f.status=='ready'&&Api.big(f)){this.$message.error('File size cannot exceed '+PAGE.max+' MB');this.pull(s,f)}},
  pull(s,f){setTimeout(()=>{this.files[s.code]=this.files[s.code].filter(x=>x.uid!=f.uid)})},
  stored(s,r,f){if(!Api.ref(r)){this.$message.error(Api.why(r));this.pull(s,f)}},
  failed(){this.$message.error('Upload failed')},
  async submit(){
   if(PAGE.confirm)try{await this.$confirm('This request will be sent for processing. Continue?','Please confirm',{type:'warning'})}catch(e){return}
   const docs=Object.entries(this.files).flatMap(([type,l])=>l.map(f=>PAGE.up?{type,id:Api.ref(f.response)}:{type,file:f.raw}));
   this.ack=(await Api.send(this.v,docs)).referenceNo}},
 template:`<el-result v-if="ack" icon="success" title="Submitted" :sub-title="ack"/><template v-else>
<el-descriptions v-if="P.show.length" border :column="2"><el-descriptions-item v-for="r in P.show" :label="r[0]">{{r[1]}}</el-descriptions-item></el-descriptions>
<el-steps v-if="P.wiz" :active="at" simple><el-step title="Case"/><el-step title="Upload"/></el-steps>
<el-form :model="v" label-width="220px" class="blk" @submit.prevent>
<div v-show="!at"><el-form-item v-for="f in P.fields" :label="f.label"><el-select v-if="f.options" :id="f.id" v-model="v[f.id]"><el-option v-for="o in f.options" :label="o" :value="o"/></el-select><el-input v-else :id="f.id" :type="f.type" :placeholder="f.ph" v-model="v[f.id]"/></el-form-item></div>
<div v-if="!P.wiz||at"><el-form-item v-for="s in P.slots" :id="s.id" :label="s.label.replace(' *','')" :class="{'is-required':s.label.endsWith('*')}">
<el-upload style="width:100%" v-model:file-list="files[s.code]" :action="P.up||'#'" :auto-upload="!!P.up" :data="{docType:s.code}" :drag="P.multi" :multiple="P.multi" :on-change="f=>changed(s,f)" :on-success="(r,f)=>stored(s,r,f)" :on-error="failed"><div v-if="P.multi" class="el-upload__text">Drop file here or <em>click to upload</em></div><el-button v-else>Choose File</el-button><template #tip><div class="el-upload__tip">{{P.note}} PDF or JPG under {{P.max}} MB</div></template></el-upload></el-form-item></div>
<el-form-item><el-button v-if="at" @click="at=0">Previous</el-button><el-button v-if="P.wiz&&!at" id="btnNext" type="primary" @click="at=1">Next</el-button><el-button v-else id="btnSubmit" type="primary" @click="submit">{{P.btn}}</el-button></el-form-item>
</el-form></template>`}).use(ElementPlus).mount('#root');
