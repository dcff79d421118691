const M='Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
export const dt=(s,f,none='')=>{if(!s)return none;const[y,m,d]=s.split('-');return f.replace(/YYYY|YY|MON|Mon|MM|DD|D/g,k=>({YYYY:y,YY:y.slice(2),MON:M[m-1].toUpperCase(),Mon:M[m-1],MM:m,DD:d,D:+d}[k]))};
export const inr=(n,p=0,pre='',none='',post='')=>n==null?none:pre+n.toLocaleString('en-IN',{minimumFractionDigits:p})+post;
export const sum=(a,k)=>a.reduce((t,r)=>t+(r[k]||0),0);
export const tone=s=>/repud|reject|den|declin|not adm/i.test(s)?0:/short|quer|info|defic|docum|part|deduc/i.test(s)?1:/settl|paid|approv|passed/i.test(s)?2:3;
export const COL=['#c62828','#b26a00','#2e7d32','#546e7a'];
export const root=document.getElementById('root');
// Hand-made portal frames, for the libraries that bring none.
export function frame({brand,user,menu,on=1,color,side,note,foot,font='13px Arial,sans-serif',body}){
 const items=menu.map((m,i)=>`<a href="#" style="display:block;padding:9px 14px;text-decoration:none;color:${side?'#334':'#fff'};${i==on?'font-weight:700;background:#0002':''}">${m.replace(/\[(\d+)\]/,'<span style="background:#e53935;color:#fff;border-radius:9px;padding:0 6px;font-size:11px">$1</span>')}</a>`).join('');
 root.innerHTML=`<div style="font:${font};color:#222"><div class="top" style="display:flex;justify-content:space-between;align-items:center;padding:12px 16px;${side?`background:${color};color:#fff`:`color:${color}`}"><div style="font-size:19px;font-weight:700">${brand}</div><div>${user}</div></div>${side?'':`<div class="mnu" style="display:flex;background:${color}">${items}</div>`}<div style="display:flex">${side?`<div class="lft" style="flex:0 0 170px;background:#f1f3f6;min-height:700px">${items}</div>`:''}<div style="flex:1;min-width:0;padding:12px 16px">${note?`<div style="background:#fff8e1;border:1px solid #ffe082;padding:7px 10px;margin-bottom:10px">${note}</div>`:''}${body}</div></div><div style="padding:9px 16px;font-size:11px;color:#777;border-top:1px solid #ddd">${foot} | Synthetic sample page.</div></div>`;
}
