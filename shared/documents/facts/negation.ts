import { after, before, endingIn, findAll, phrases, type Span, startingWith } from './phrases';

/** Where the reach of a "no" ends. A comma does too, except in a list such as "no fever, rash or bleeding". */
const CLAUSE_BREAK = new RegExp(
  `[;:()]| - |${
    phrases(
      'but|however|yet|though|although|whereas|while|because|since|so|hence|therefore|thus|as|which|who|that|when|until',
      'and|with|due to|owing to|despite|after|needing|requiring|except|only|lekin|isliye',
    ).source
  }`,
);
const NEGATION = phrases(
  'no|not|never|without|nil|neither|nor|none|denies|denied any|absence of|normal|negative for|free of|bina',
);

/** These hold a "no" that denies nothing about what follows. */
const FALSE_NEGATION = phrases(
  'not (?:only|just|merely|forget|overlook|ignore|disputed?)',
  'no (?:break|gap|lapse|doubt|option|choice|relief|improvement|response|benefit)',
  '(?:not|never) (?:\\w+ ){0,2}(?:possible|manag*|give|given at home|stop*|control*|settl*|respond*|improv*|reliev*|help*|surviv*|toler*)',
  'not (?:\\w+ )?(?:appl*|cover*|exclu*|bar|count|operate|extend)',
  'can not|could not|nil (?:by mouth|oral*|per)',
);

const DENIED_AFTERWARDS = startingWith(
  '(?:(?:test|report|level|count|therapy|support|care|stay|signs?|was|were|is|are|has|have|had|been|also|ever|bhi|at all) ){0,4}' +
    '(?:absent|nil|none|ruled out|excluded|(?:not|never) (?:\\w+ )?' +
    '(?:seen|done|given|present|found|noted|required|needed|taken|tried|started|used|administered|performed|detected|' +
    'identified|visuali[sz]ed|recorded|attempted|there|low|hua|hui|tha|thi|diya|diye|kiya|karaya))(?! (?:at home|in (?:the )?opd))',
  'no(?=[.,;]|$)',
  '(?:(?:levels?|counts?|was|were|is|are|stayed|remained|all|also|quite|always|within) ){1,4}(?:normal|fine|stable|maintained|unremarkable|not (?:raised|elevated|high|deranged|abnormal|affected))',
  'normal|wnl',
);

const SUPPOSED = endingIn(
  '(?:risk|fear|chance|possibility|danger|suspicion) of(?: \\w+)?',
  '(?:watch*|monitor*|observ*|look*|check*|screen*|evaluat*) (?:\\w+ )?for(?: \\w+)?',
  'rule out|r/o|suspected|possible|prevent|avoid|in case of|if(?: \\w+){0,3}|whether(?: \\w+){0,3}',
);

/** The part of the clause that leads up to those words. */
export function leadUpTo(text: string, span: Span): string {
  const lead = before(text, span);
  const clause = lead.slice(findAll(CLAUSE_BREAK, lead).at(-1)?.end ?? 0);
  const isList = /^(?:[^,]{0,24}, ){0,3}[^,]{0,24}\b(?:or|nor)\b/.test(
    clause.split(', ').at(-1) + text.slice(span.start, span.end + 60),
  );
  return isList ? clause : (clause.split(', ').at(-1) ?? '');
}

/** Whether the sentence says that this thing is absent: "no IV fluids were given", "bleeding: nil". */
export function isDenied(text: string, span: Span): boolean {
  const lead = leadUpTo(text, span);
  return (NEGATION.test(lead) && !FALSE_NEGATION.test(lead)) || DENIED_AFTERWARDS.test(after(text, span));
}

/** Whether the thing is only feared or looked for: "watched for bleeding". */
export const isSupposed = (text: string, span: Span): boolean =>
  SUPPOSED.test(before(text, span)) || /\? ?$/.test(before(text, span));
