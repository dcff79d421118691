// The page frame shared by the React portals. K is the component kit.
export function app(R,K){const h=R.createElement,C=CFG;return function App(){const[n,setN]=R.useState(1),[ask,setAsk]=R.useState(false),f=K.useValues(),on=i=>({hidden:!!C.wiz&&n!=i}),fire=()=>{setAsk(false);transmit(f.get())},go=()=>C.modal?setAsk(true):fire();
return h(K.Form||'div',K.Form?{onSubmit:f.submit(go)}:null,C.wiz&&h('p',{className:'hint'},`Step ${n} of 3`),
h('section',on(1),h('div',{className:'g'},C.fields.map(x=>h('div',{key:x.id},h('label',{htmlFor:x.id},x.label),f.input(x)))),C.wiz&&h(K.Button,{id:'next1',onClick:()=>setN(2)},'Next')),
(!C.wiz||n>1)&&h('section',on(2),C.note&&h('p',null,C.note),C.slots.map(s=>h('div',{className:'sl',key:s.id,id:s.id},h('div',null,h('b',null,s.label),h('small',{className:'hint'},` PDF, up to ${LIMIT/1e6} MB`)),h(K.Slot,{s}))),C.wiz&&h(K.Button,{id:'next2',onClick:()=>setN(3)},'Review')),
(!C.wiz||n==3)&&h('section',null,C.wiz&&C.fields.map(x=>h('p',{key:x.id},x.label+': '+f.get()[x.id])),h(K.Button,K.Form?{id:'go',type:'submit'}:{id:'go',onClick:go},C.btn)),
ask&&h(K.Confirm,{yes:fire,no:()=>setAsk(false)}))}}
export const controlled=(R,Input)=>()=>{const[v,set]=R.useState({});return{get:()=>v,input:x=>R.createElement(Input,{id:x.id,value:v[x.id]||'',onChange:e=>{const t=e.target.value;set(o=>({...o,[x.id]:t}))}})}};
