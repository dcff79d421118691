import random,re,json,textwrap,shutil,datetime as dt
from pathlib import Path
from pools import *
HERE=Path(__file__).resolve().parent;OUT=HERE.parent
R=random.Random(200117);ch=R.choice;ri=R.randint
def day(d,n): return d+dt.timedelta(n)
def some(p,a,b): return R.sample(p,ri(a,b))
def cap(s): return s[0].upper()+s[1:]
def alt(s): return re.sub('«(.*?)»',lambda m:ch(m[1].split('|')),s)
def inr(n):
    s=str(n);return s if len(s)<4 else re.sub(r'(\d)(?=(\d\d)+$)',r'\1,',s[:-3])+','+s[-3:]
EV={}
for l in (HERE/'evidence.txt').read_text().splitlines():
    if l.startswith('//'): continue
    if l[0]=='#': _,p,s=l.split();cur=EV.setdefault(p,{})[s]={k:[] for k in 'ABab'}
    elif l[0] in 'AB': cur[l[0]].append((l[1],l[3:]))
    else: cur[l[0]].append(l[2:])
def lay(lines,width,paged=False):
    out=[]
    for l in '\n'.join(lines).split('\n'):
        l=re.sub(r'\[\[(.*?)\]\]',lambda m:m[1].replace(' ','\0'),l)
        out+=textwrap.wrap(l,width,break_on_hyphens=False,break_long_words=False) if width and len(l)>width and '   ' not in l else [l]
    t='\n'.join(out).replace('\0',' ')+'\n'
    if paged and len(t.split())>500:
        i=min((m.end() for m in re.finditer('\n\n',t)),key=lambda i:abs(len(t[:i].split())-min(350,len(t.split())*.6)))
        t=t[:i]+'Page 1 of 2\n\f'+t[i:]+'Page 2 of 2\n'
    return t
SUR='Reddy Rao Sharma Naidu Khan Patel Iyer Goud Verma Joshi Nair Kulkarni Yadav Das Menon Gupta Chowdary Pillai Thomas Singh Bhat Agarwal'.split()
MEN='Ramesh Suresh Anil Venkat Imran Prakash Joseph Mahesh Kiran Srinivas Harish Naveen Gopal Arjun Dinesh Yusuf'.split()
WOM='Lakshmi Sunita Kavitha Farida Padma Anjali Mary Swapna Rekha Deepa Geeta Shabana Radhika Uma Meena Jyothi'.split()
HEAD='SRI VAMSADHARA MULTISPECIALITY HOSPITAL\nPlot 14, Ring Road, Kothapet, Hyderabad 500035 | NABH accredited | 24 hr Emergency'
PAPER=dict(ds='discharge summary',icp='case sheet',lab='lab report',cert="doctor's certificate",desk='billing and front office sheet')
NAMES=dict(ds=['DS {s}','discharge summary','disch_card_{i}','D-S final','scan{k}'],icp=['ICP','case sheet {s}','IPD papers','BHT_{i}','scan{k}'],lab=['labs','reports {s}','inv_{i}','IMG_{k}'],cert=['TDC','dr letter','certificate {s}','Doc{k}'],desk=['FB {s}','final bill + desk log','bill_{i}','New Doc {k}'])
def make(no,habit,den):
    payer,point,win,_=habit;reason,dxs,says=POINTS[point];g=ch(dxs.split());X=DX[g]
    male=R.random()<(.9 if g=='hernia' else .55);sur=ch(SUR);docs=R.sample([s for s in SUR if s!=sur],5)
    los=ri(*X['los'])+{'hai':4,'abx':3}.get(point,0);dd=day(den,-ri(9,24));d0=day(dd,-los)
    fmt=ch(['%d/%m/%Y','%d-%m-%Y','%d.%m.%Y','%d-%b-%Y']);f=lambda d:d.strftime(fmt);mon=lambda d:d.strftime('%B %Y')
    inc=day(d0,-(ri(330,700) if point=='ped' else ri(1200,2400)));total=ri(*X['amt'])*1000+ri(0,99)*10+{'hai':45000,'abx':40000}.get(point,0)
    part=point in('abx','tariff','hai');cut=int(total*R.uniform(.17,.34))//10*10 if part else total
    dm=g in('pneumonia','urinary_infection') or R.random()<.3;n=ri(3,5);h=ch([11,12,14,15,16]);m=ch([20,25,30,35]);P=PAYERS[payer]
    num=lambda:P[2].format(a=ri(111111,191999),b=ri(1000000,9999999))
    S=dict(name=('Mr. '+ch(MEN) if male else 'Mrs. '+ch(WOM))+' '+sur,age=ri(52,72) if g in('coronary','stroke','knee_osteoarthritis') else ri(40,64) if point=='ped' else ri(26,60),
      he='he' if male else 'she',his='his' if male else 'her',him='him' if male else 'her',rel=ch(['wife' if male else 'husband','brother','sister','cousin']),
      doc=ch('KMPSV')+'. '+docs[0],gp=docs[1],ext=docs[2],agent=docs[3],dx=ch(X['names']),los=los,d0=f(d0),d1=f(day(d0,1)),d2=f(day(d0,2)),d3=f(day(d0,3)),dd=f(dd),den=f(den),
      pre=f(day(d0,-n-(7 if point=='opinion' else 0))),pre1=f(day(d0,-1)),intim=f(day(dd,ri(1,4))),n=n,v=ri(6,11),ml=ri(8,25)*10,bp=f'{ri(38,44)*2}/{ri(24,29)*2}',hr=ri(116,136),drop=ch([25,30,35,40]),
      cr=ri(19,31)/10,na=ri(121,127),incep=f(inc),before=mon(day(inc,-ri(45,120))),after=mon(day(inc,ri(150,260))),prior=mon(day(d0,-ri(70,200))),
      ped='diabetes' if dm else 'hypertension',pedab='T2DM' if dm else 'HTN',peddrug='metformin' if dm else ch(['telmisartan','amlodipine']),
      norm=f'HbA1c {ri(49,54)/10}%' if dm else f'BP {ri(56,62)*2}/{ri(36,40)*2}',acr=ri(6,18),abx=ch(['meropenem','imipenem','meropenem','ertapenem']),bug=ch(['Klebsiella','E. coli']),
      temp=ri(1020,1038)/10,rise=inr(ri(30,70)*100),ref=f'{ch("KRTW")}{ri(10000,99999)}',pct=ri(62,310)/10,lac=ri(31,48)/10,gcs=ri(10,12),far=ch(['Guwahati','Dubai','Patna','Jammu','Muscat']),
      mins=ri(34,50)*5,old=num(),bmi=ri(40,46),ef=ri(32,40),city='Hyderabad',peer=ch(['Lotus Crest Hospital','Medivale Hospital','Sunridge Clinic']),peeramt=inr(int(total*1.2)//1000*1000),
      town=ch(['Nalgonda','Khammam','Siddipet','Kurnool','Suryapet']),kin=ch(['mother','father']),vt=f'{h}:{m}',vt0=f'{h-1}:55',vt1=f'{h}:55',tok=ri(21,88),bed=str(ri(201,240)),bed2=str(ri(401,440)),alb=ri(23,28)/10,
      claim=num(),cut=inr(cut),ip=f'IP26{ri(10000,99999)}')
    S.update({k:alt(v) for k,v in X['x'].items()})
    if 'spec' in S: S['specl']=S['spec'].lower()
    for k in('he','his','rel','ped','urg'):
        if k in S: S[cap(k)]=cap(S[k])
    T=lambda s:alt(s).format(**S)
    TT=lambda p,a,b:[T(x) for x in some(p,a,b)]
    # which facts this patient's papers hold; the winner is drawn exactly as the others are
    sorts=[win]+some([s for s in EV[point] if s!=win],2,3);R.shuffle(sorts)
    at={k:[] for k in 'HCPNOLTF'};pieces={}
    for s in sorts:
        for k in ch(['A','A','A','B','AB','AB']):
            w=[ch(EV[point][s][k])]
            grp=lambda c:dict(H=0,C=0,O=0,L=0,P=1,N=1,T=2,F=3)[c]
            if k=='A' and R.random()<.28: w+=some([x for x in EV[point][s][k] if grp(x[0])!=grp(w[0][0])],1,1)
            w=[(c,T(t)) for c,t in w]
            for c,t in w: at[c].append((t,s,k))
            pieces.setdefault(s,[]).append((k,w))
    def mix(base,c):
        base=list(base)
        for t,_,_ in at[c]: base.insert(ri(0,len(base)),t)
        return base
    has={'ds','icp'}|({'cert'} if at['T'] else set())|({'desk'} if at['F'] else set())
    for k,p in(('lab',.75),('desk',.4),('cert',.4)):
        if len(has)<4 and R.random()<p: has.add(k)
    where=dict(H='ds',C='ds',O='ds',P='icp',N='icp',L='lab' if 'lab' in has else 'ds',T='cert',F='desk')
    ident=T('Name: {name}   Age/Sex: {age}/')+('M' if male else 'F')+f'   UHID: SV{ri(100000,999999)}   '+T('IP No: {ip}')
    surg='proc' in S;inf=not surg and g not in('coronary','stroke') or point in('abx','hai')
    low=g in('dengue','malaria')
    rows=[('Haemoglobin',ri(112,148)/10,ri(112,140)/10,'g/dL','12 - 16'),('Total WBC count',inr(ri(31,48)*100 if low or g in('viral_fever','enteric_fever') else ri(118,168)*100 if inf else ri(62,104)*100),inr(ri(52,94)*100),'/cumm','4,000 - 11,000'),
      ('Platelet count',ri(102,138)/100 if low else ri(180,360)/100,ri(160,320)/100,'lakh/cumm','1.5 - 4.5'),('PCV',ri(36,44),ri(36,42),'%','36 - 46'),('Potassium',ri(36,47)/10,ri(37,46)/10,'mmol/L','3.5 - 5.1'),
      ('SGPT',ri(22,58),ri(20,44),'U/L','up to 45'),('Total bilirubin',ri(4,11)/10,ri(4,10)/10,'mg/dL','0.2 - 1.2'),('Random glucose',*((ri(150,210),ri(120,160)) if point=='ped' and dm else (ri(88,128),ri(86,120))),'mg/dL','70 - 140')]
    table=['%-18s   %-12s   %-12s   %-10s   %s'%r for r in [('Test',S['d0'],f(day(dd,-1)),'Unit','Ref. range')]+rows]
    inv=T(X['inv'])+'.';labev=[t for t,_,_ in at['L']]
    course=[T(ch(['{He} was admitted under Dr. {doc} and ','After initial assessment the patient ','The patient ']))+(T('underwent {proc} on {d1}, followed by ') if surg else ch(['was managed with ','was treated with ','received ']))+X['rx']+'.']
    if point=='abx': course.append(T('«Inj. {abx} was given from {d2} for five days.|Antibiotics used: ceftriaxone at first, then {abx} from {d2}.»'))
    if point=='hai': course.append(T('«On {d3} the wound was red with purulent discharge; it was laid open and dressed daily.|A superficial surgical site infection was noticed on {d3} and needed drainage, antibiotics and a longer stay.»'))
    course+=mix(TT(COURSE,5,8),'C')
    course.append(T('«{He} left against medical advice on {dd}.|Discharged against advice on {dd} after signing the DAMA form.»' if point=='lama' else '«{He} is being discharged in a stable condition.|Condition at discharge: improved, ambulant.|{He} was found fit to go home on {dd}.»'))
    up=ch([str.upper,lambda s:s+':']);txt={}
    ds=[HEAD,'',ch(['DISCHARGE SUMMARY','DISCHARGE CARD','IN-PATIENT DISCHARGE SUMMARY']),ident,T('DOA: {d0}   DOD: {dd}   Bed on admission: {bed}   ')+'Type of discharge: '+('LAMA' if point=='lama' else 'Routine'),T('Consultant: Dr. {doc}, ')+X['dept'],'',
      up('Final diagnosis'),S['dx']+(T('; K/C/O {pedab}') if point=='ped' else ''),'',up(ch(['History','Presenting complaints and history'])),
      ' '.join([T('«Presented with|C/O|Came with complaints of» '+X['co']+'.')]+([T('Has {ped}, on {peddrug}.')] if point=='ped' else [])+mix(TT(HIST,3,5),'H')),'',
      up(ch(['Examination in the ward','Clinical findings (after transfer to ward)'])),f"Temp {ri(1000,1018)/10 if inf and point!='hai' else ri(980,988)/10} F, PR {ri(80,102)}/min, BP {ri(53,66)*2}/{ri(33,42)*2} mmHg, RR {ri(16,22)}/min, SpO2 {ri(95,99)}% RA. "+T(X['ex'])+'. No cyanosis, clubbing or lymphadenopathy.','',up('Investigations'),inv]
    ds+=['Detailed reports enclosed.'] if 'lab' in has else table+labev
    if surg: ds+=['',up('Operation notes'),' '.join([cap(S['proc'])+T(' on {d1} under '+('GA' if 'lap' in S['proc'] else 'spinal anaesthesia')+'. Parts painted and draped.'),S['op']]+mix(['Haemostasis secured.','Swab and instrument counts correct.'],'O'))]
    else: assert not at['O']
    ds+=['',up(ch(['Course in hospital','Hospital course','Treatment and progress'])),' '.join(course),'',up('Medicines on discharge')]+[f'{i+1}. {x}' for i,x in enumerate(X['home'])]+['',up('Advice')]+['- '+x for x in some(ADVICE,5,6)]+[f"Review in {X['dept']} OPD on {f(day(dd,7))} with prior appointment.",'',T('Dr. {doc}, Reg. No. ')+f'TSMC/{ri(20000,89999)}      Signature of patient / attendant']
    txt['ds']=ds
    def when(t,s,k):
        if point=='lama': return los
        if point=='absent': return 1
        if point=='abx': return 2
        if point=='hai': return 0 if re.search('Consent taken|Pre-op checklist|Own medicine',t) else 1 if re.search('Pre-op antibiotic|Chlorhex',t) else 4
        if point=='tariff': return 1 if s=='difficult_surgery' else 0
        if point=='ped': return 2
        if point=='late': return int(k=='B' or s=='told_agent')
        return int(point=='admit' and '24 hrs' in t)
    days=sorted({0,1,2,los-1,los}|({4} if point=='hai' else set()))
    icp=[HEAD.split('\n')[0],ch(["INDOOR CASE PAPERS - PROGRESS AND NURSES' NOTES",'IPD CASE SHEET (continuation)',"DOCTORS' ORDERS / NURSING RECORD"]),ident,'']
    pp=R.sample(PROG,14);nn=R.sample(NURSE,19)
    for d in days:
        icp.append(f(day(d0,d))+f'   Day {d+1}   Evening round: T {ri(992,1012)/10 if inf and d<3 and point!="hai" else ri(978,988)/10}  P {ri(74,98)}  BP {ri(53,65)*2}/{ri(33,41)*2}  SpO2 {ri(96,99)}' if d<los else f(dd)+f'   Day {d+1}')
        for c,pool,lab,k in(('P',pp,'Dr: ',2),('N',nn,'S/N '+ch(['Ancy','Bindu','Jincy','Sravani','Mercy'])+': ',3)):
            b=[T(pool.pop()) for _ in range(k)] if d<los else [T({'P':'LAMA at request; form signed.' if point=='lama' else 'Discharge today. Summary to be typed.','N':'Reports and file handed over. Billing clearance seen.'}[c])]
            if c=='P' and d==1 and surg: b=[T('{proc} done today; post-op orders written.').capitalize()]+b
            if c=='P' and d==2 and point=='abx': b.append(T('Inj. {abx} started.'))
            for e in at[c]:
                if when(*e)==d: b.insert(ri(0,len(b)),e[0])
            icp.append(lab+' '.join(b))
        icp.append('')
    txt['icp']=icp+['Every entry must be dated and signed. Form IPD/07, Rev. 3.']
    if 'lab' in has: txt['lab']=[HEAD,'DEPARTMENT OF LABORATORY MEDICINE - CUMULATIVE REPORT',ident,T('Referred by: Dr. {doc}   Printed: {dd}'),'']+table+['%-18s   %-12s   %-12s   %-10s   %s'%(a,ri(b,c),ri(b,c),u,f'{b} - {c}') for a,b,c,u in[('MCV',80,96,'fL'),('MCH',27,32,'pg'),('Monocytes',2,8,'%'),('Eosinophils',1,6,'%'),('MCHC',32,36,'g/dL'),('RDW-CV',12,15,'%'),('MPV',7,11,'fL'),('GGT',10,55,'U/L'),('Serum amylase',28,100,'U/L'),('Prothrombin time',11,14,'sec'),('aPTT',26,36,'sec'),('Chloride',98,107,'mmol/L'),('Alk. phosphatase',44,128,'U/L')]]+['','Other results and remarks',inv]+mix(some(LABN,5,7),'L')+['','Verified by Dr. N. '+docs[4]+', MD (Pathology)','*** End of report ***']
    if 'cert' in has: txt['cert']=[HEAD,'','Date: '+f(day(dd,ri(2,5))),ch(['TO WHOMSOEVER IT MAY CONCERN',"TREATING DOCTOR'S CERTIFICATE",'MEDICAL CERTIFICATE']),'',T('This is to certify that {name}, aged {age} years, IP No. {ip}, was under my care from {d0} to {dd} for {dx}. {He} came with '+'the complaints set out in the discharge summary and received '+X['rx']+'.'),'',' '.join(mix(TT(CERT[:6],4,6),'T')),'',' '.join(CERT[6:]),'',T('Dr. {doc}'),'Consultant, '+X['dept'],'(signed and sealed)']
    if 'desk' in has:
        heads=[('Room and nursing',.16),('Surgeon, anaesthetist and OT',.4),('Investigations',.08)] if surg else [('Room and nursing',.27),('Consultant and procedure fees',.17),('Investigations',.17)]
        b=[(a,int(total*p)//10*10) for a,p in heads];b+=[('Pharmacy and consumables',total-sum(x for _,x in b)),('TOTAL',total)]
        txt['desk']=[HEAD,'FINAL BILL (SUMMARY) WITH FRONT OFFICE REMARKS',ident,T('DOA {d0}   DOD {dd}   ')+f'Bill No. FB/26/{ri(1000,9999)}','']+['%-34s   Rs. %10s'%(a,inr(x)) for a,x in b]+['','Terms: room rent is counted from noon to noon. Unopened medicines are credited only if returned before the bill is closed. Amounts not allowed by the insurer are payable by the patient as per the undertaking signed at admission. Refunds are made by bank transfer within seven working days. Please check the bill before leaving the counter and keep it safely, as a duplicate is chargeable. Disputes are subject to Hyderabad jurisdiction.','Health care services are exempt from GST. Item-wise break-up is available on request. E. & O.E.','','Insurance desk file notes (updated '+f(day(dd,5))+')']+['- '+x for x in mix(TT(DESK,8,10),'F')]+['','Billing executive            Insurance coordinator']
    files={}
    for k in sorted(txt):
        nm=ch(NAMES[k]).format(s=sur,i=S['ip'],k='%04d'%ri(1,999))+'.txt'
        if nm in files: return
        files[nm]=lay(txt[k],ch([0,88,100,110]),k=='ds')
    ctype='reimbursement' if point in('late','opinion') or not part and R.random()<.65 else 'cashless'
    say=T(ch(says));sep=ch([': ',' : ',' - ']);ld=lambda d:d.strftime(['%d/%m/%Y','%d-%b-%Y','%d %B %Y'][len(payer)%3])
    fields=[('Claim No.',S['claim']),('Patient',S['name']),('Policy No.',f'{ri(1000,9999)}/{ri(10**7,10**8-1)}'),('Product',ch(P[3].split(';'))),('First inception',ld(inc)),('Claim type',cap(ctype)),('Date of admission',ld(d0)),('Date of discharge',ld(dd)),('Diagnosis',S['dx']),('Amount claimed','Rs. '+inr(total)),('Amount approved','Rs. '+inr(total-cut))]
    verdict=T(ch(PART if part else DENY));cl=f'Policy reference: clause {4+len(point)%3}.{1+sum(map(ord,payer+point))%17}.'
    body=[ch(OPEN),'',ch(['Reason:','Our observations:','Remarks of the assessor:']),say,'',cl+' '+verdict] if len(payer)%2 else [ch(OPEN)+' '+say+' '+verdict+' '+cl]
    files['decision.txt']=lay([P[0],P[1],'','Date: '+ld(den),'','To','The Insurance Desk, Sri Vamsadhara Multispeciality Hospital, Hyderabad','Copy: '+S['name'],'','Sub: '+ch(['Claim settlement advice','Part settlement of claim'] if part else ['Repudiation of claim','Claim rejection letter','Decision on your claim']),'']+[a+sep+b for a,b in fields]+['','Dear Sir/Madam,','']+body+['']+[x+'\n' for x in some(BOILER,5,6)]+[ch(GRO),'','Yours faithfully,','Authorised Signatory, Health Claims','This is a system generated letter. Insurance is the subject matter of solicitation.'],ch([0,92,104]))
    ph=lambda s:[[re.search(r'\[\[(.*?)\]\]',t)[1] for _,t in w] for _,w in pieces[s]]
    wins=ph(win);loses=[e for s in sorts if s!=win for e in ph(s)]
    flat=' '.join(' '.join(files.values()).lower().split())
    for p in sum(wins+loses,[]):
        if not 3<=len(p.split())<=6: print("length:",p);return
        if flat.count(p.lower())!=1: return
    usewin=R.random()<.5;others=[s for s in sorts if s!=win]
    used=[win] if usewin else some(others,1,2);mid=[];enc={'ds'}
    for s in used:
        for k,w in pieces[s]:
            c,t=ch(w);enc.add(where[c]);own=T(ch(EV[point][s][k.lower()]))
            q=ch(QUOTE).format(paper=PAPER[where[c]],q=re.sub(r'\[\[|\]\]','',t))
            mid+=ch([[own],[own,q],[own,q],[q]])
    a=[T(ch(AOPEN)),T(APOINT[point])]+mid;fill=R.sample(AFILL,7);close=T(ch(ACLOSE));goal=ri(85,130)
    while fill and len(' '.join(a+[close]).split())<goal: a.append(fill.pop())
    arg=' '.join(a+[close])
    if not 80<=len(arg.split())<=250: return
    enc|={k for k in sorted(has) if R.random()<.75}
    KIND=dict(ds=['discharge_summary'],icp=['indoor_case_papers'],lab=['lab_report','platelet_report'],cert=['doctor_certificate'],desk=['final_bill'])
    o=dict(type='outcome',claimNumber=S['claim'],payer=payer,reason=reason,diagnosisGroup=g,claimType=ctype,desk='hyd_01',decidedOn=str(day(den,ri(14,35))),result=None,claimedAmount=total,recoveredAmount=0,denialText=say,documents=[x for k in sorted(enc) for x in KIND[k]],argument=arg)
    e=dict(id='%03d'%no,claimNumber=S['claim'],deniedOn=str(den),payer=payer,reason=reason,habit=f'{payer}/{point}/{win}',hasTemplate=reason!='other',wins=wins,loses=loses)
    return files,o,e,usewin,cut
hs=[h for h in HABITS for _ in range(h[3])];assert len(hs)==300;R.shuffle(hs)
dates=sorted(day(dt.date(2026,3,1),ri(0,270)) for _ in hs);flip=set(R.sample(range(300),30))
shutil.rmtree(OUT/'disputes',ignore_errors=True);H=[];E=[];nw=0
for i,(h,d) in enumerate(zip(hs,dates)):
    r=None
    while not r: r=make(i+1,h,d)
    files,o,e,w,cut=r;nw+=w
    if w!=(i in flip):
        p=R.random()<.15;o.update(result='partial' if p else 'overturned',recoveredAmount=int(cut*R.uniform(.55,.85))//10*10 if p else cut)
    else: o['result']='rejected'
    p=OUT/'disputes'/e['id'];p.mkdir(parents=True)
    for n,t in files.items(): (p/n).write_text(t)
    H.append(o);E.append(e)
for n,rows in(('history',H),('expected',E)): (OUT/f'{n}.jsonl').write_text(''.join(json.dumps(r)+'\n' for r in rows))
print('300 disputes; appeals that used the winning evidence:',nw)
