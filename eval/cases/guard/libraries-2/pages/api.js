var Api={
 parse:function(r){if(typeof r!='string')return r||{};try{return JSON.parse(r)}catch(e){return {}}},
 ref:function(r){r=Api.parse(r);return r.docId||r.fileRef||(r.data&&r.data.id)||(r.d&&r.d.DocId)||(r.files&&r.files[0].url)},
 why:function(r){r=Api.parse(r);return r.message||r.errorMessage||r.responseMessage||(r.d&&r.d.Msg)||(r.files&&r.files[0].error)||'Something went wrong. Please try again.'},
 big:function(f){return f.size>PAGE.max*1048576},
 send:function(values,docs){var o={method:'POST'};
  if(PAGE.mode=='with'){o.body=new FormData();for(var k in values)o.body.append(k,values[k]);docs.forEach(function(d){o.body.append('file_'+d.type,d.file,d.file.name)})}
  else{o.headers={'Content-Type':'application/json'};o.body=JSON.stringify(Object.assign({},values,{documents:docs}))}
  return fetch(PAGE.to,o).then(function(r){return r.json()})},
 draft:function(v){return fetch('/drafts',{method:'POST',body:JSON.stringify(v)})}};
