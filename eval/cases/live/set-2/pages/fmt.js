const M='Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
export const d=(iso,f,none='-')=>{if(!iso)return none;const [y,m,x]=iso.split('-');return f.replace(/YYYY|YY|MON|Mon|MM|DD|D/g,t=>({YYYY:y,YY:y.slice(2),MON:M[m-1].toUpperCase(),Mon:M[m-1],MM:m,DD:x,D:+x})[t])};
export const n=(v,{pre='',post='',dp=0,none='-',loc='en-IN'}={})=>v==null?none:pre+v.toLocaleString(loc,{minimumFractionDigits:dp})+post;
export const sum=(rows,k)=>rows.reduce((a,r)=>a+(r[k]||0),0);
export const tone=(s,[ok,bad,warn,other])=>/repud|den|reject|declin|not (app|pay)/i.test(s)?bad:/replied/i.test(s)?other:/query|short|defic|info|docs|documents|part/i.test(s)?warn:/paid|settled|approv/i.test(s)?ok:other;
