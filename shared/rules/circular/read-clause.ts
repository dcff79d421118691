import type { Scope } from '../../claims/scope';
import { anyOf, phrases } from '../../text/phrases';
import { idsOf } from '../../vocabulary/catalogue';
import { CLAIM_TYPES, type ClaimType, STAGES, type Stage } from '../../vocabulary/claim-terms';
import type { DiagnosisGroup } from '../../vocabulary/diagnoses';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { findReasons } from '../../vocabulary/find-reasons';
import type { Bound } from '../../vocabulary/measures';
import { Clause } from './clause';
import { hidesCondition, otherPaperIn } from './doubts';
import { opposite, takeBounds, takeSums } from './figures';
import { type Force, forceOf, REFUSES } from './force';
import { marksIn } from './marks';
import { type Period, takePeriod } from './period';

/** What one clause says, read by itself. */
export interface Said {
  force: Force;
  scope: Scope;
  period: Period;
  papers: DocumentKind[];
  choice: DocumentKind[];
  bounds: Bound[];
  /** It narrows the claims in a way that was not understood. */
  hidesCondition: boolean;
  /** It names a paper that is not known, or a choice that a rule cannot hold. */
  hidesPaper: boolean;
}

const ONLY_WITH = phrases('without|unless|only');

const EARLIER = 'instead of|in place of|in lieu of|rather than|as against|replac(?:es|ing)|(?:up|down) from';
/** Words that set nothing: reasons, consequences, the old figure, and references to other circulars. */
const ASIDES = new RegExp(
  anyOf(
    `\\b(?:${EARLIER}|irrespective of|regardless of|whatever|in addition to|besides|over and above)\\b(?:(?! must| shall| will)(?:[^,;):]|,(?=\\d)))*`,
    '(?<=DAY=[\\d-]{10}), when [^,]*|(?<=PAPER=\\w+ )\\((?!only|for|if|where)[^)]*\\)',
    ', (?:which|whose|that is|including|whether|such)\\b(?![^,]*(?:PAPER|STAGE|DAY))[^,]*(?=,|$)|whether or not|not only',
    '\\b(?:failing which|otherwise|or else|so that|so as to|because|since|to (?:avoid|enable|help|allow|ensure|confirm|establish|support))\\b[^,:]*',
    '^(?:to|in order to|with a view|in (?:view|line|light|the light|continuation|supersession|partial)|following|further to|as part of|owing to|based on|after|pursuant)\\b(?! (?:all )?[A-Z])[^,]*,',
    '\\b(?:dated|issued on) DAY=[\\d-]{10}(?! onward| or later| to )',
    '^[^A-Z]*\\b(?:inform|note|notif|advis|announc|decid|direct|confirm|agree|resolv)\\w*(?: you)? that',
    ', as (?!per|well|under|follows|of|at)[^,:]*',
    ', (?:so far|hitherto|until now|at present|currently|earlier) \\w+,',
    '^for (?:the next )?HOURS=\\d+,|^[^A-Z]*, so (?!that|as)',
    'for (?:\\w+ )?(?:verification|audit|review|our records|scrutiny|assessment|reference)',
  ),
  'g',
);
const OLD_FIGURE =
  /\b(?:raised|increased|extended|revised|reduced|lowered|changed|cut|relaxed|shortened)\b([^.;]{0,70}?) from (?!DAY)[^;]{1,30}? to\b/g;
/** What describes a paper, and not the claim: "signed by the surgeon", "showing the batch number". */
const ABOUT_PAPER =
  /(?<=PAPER=\w+,? )(?:duly |clearly )?(?:\((?![^)]*PAPER)[^)]*\)|(?:\w+ing|signed|issued|attested|stamped|certified|done|taken|from (?!DAY)|of|that|which|with (?:the|its) (?!claim))\b(?:(?!,|¦| (?:and|or|must|shall|should|is|are|will|needs?|ha(?:s|ve) to|with|along|where|when|if|in (?:all|every|case)|for (?:all|every|any|claims?|[A-Z]\w+))\b|PAPER|STAGE)[^;:.])*)/;
/** "Dengue NS1 report" names a paper and "the maternity limit" a sum, and neither a diagnosis. */
const BEFORE_PAPER =
  /(?<!\b(?:for|of|in) )DX=\w+ (?=PAPER)|DX=\w+ (?=(?:sub-)?limit|package rate|tariff|waiting period)/;
const EXCEPTED =
  /\b(?:other than|except(?:ing)?|excluding|apart from|save|barring|but not|with the exception of|non-)(?: ?(?:for|those|in|claims?|cases?|admissions?|of|and|or|fever|,|\/|(?:DX|TYPE)=\w+)(?![a-z]))+|DX=\w+ (?:cases |claims )?being (?:exempt|excluded)/;
const DENIED_FOR =
  /\b(?:(?:denied|rejected|repudiated|declined|denials?|rejections?|repudiations?|deductions?)(?: \w+)?? (?:for|on|as|under|citing|because of|due to)|on the (?=need))(?:(?! must| shall| should| will)[^,;:])+/;
const CONDITION_OPENS =
  /\b(?<!only )(?:where(?:ver)?|when(?:ever)?|if|whose|in which|in cases?|(?:claims?|cases?|admissions?|patients?|requests?) (?:with|having|involving)|for)\b(?:(?!must|shall|should|only|unless)[^;])*$/;
/** "Enclose the NS1 report only if" limits the demand, where "payable only if" makes one. */
const ASKED_ONLY_IF =
  /PAPER=\w+,? (?:(?:is|are|be|must|shall|required|needed|mandatory|enclosed|attached) )*only (?:if|wh)/;
/** "Must not fall below". */
const FORBIDS = /\b(?:must|shall|should|may|can) ?not (?:\w+ ){0,2}$/;
const ONE_OF = /any one|one of|any of|one is enough/;
const LINKS =
  /;|\/|\b(?:or|alternatively|and|(?:along|together) with|plus|as well|either|one of)\b|(?<=PAPER=\w+,? )with\b/g;
const OR = /^(?:or|\/|alternatively)/;

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

export const otherType = (type: ClaimType) => idsOf(CLAIM_TYPES).find((other) => other !== type);

const BRACKETS = /\([^)]{4,}\)/g;

/** Words in brackets matter only if they narrow the claims, or name something that the rest does not. */
const addsTo = (words: string, brackets: string) =>
  /only|except|other than/.test(brackets) ||
  words.includes(`claims ${brackets}`) ||
  brackets.match(/[A-Z]+=\w+/g)?.some((mark) => !words.replace(brackets, '').includes(mark));

function takeScope(clause: Clause): Scope {
  const scope: Scope = {};
  clause.take(EXCEPTED, (words) => {
    const [groups, [type]] = [marksIn<DiagnosisGroup>('DX', words), marksIn<ClaimType>('TYPE', words)];
    scope.exceptDiagnoses = unlessEmpty(groups);
    if (type) scope.claimType = otherType(type);
    return groups.length > 0 || type !== undefined;
  });
  clause.take(/\bnot (?:for |to |at )?(?:the )?(?:DX|TYPE|STAGE)=\w+/);
  const stages = marksIn<Stage>('STAGE', clause.rest);
  if (stages.length === 0 && /TYPE=CASHLESS (?:request|approval|authori)/.test(clause.rest)) stages.push('preauth');
  if (stages.includes('appeal'))
    clause.take(DENIED_FOR, (words) => {
      const [reason, another] = /need for admission/.test(words)
        ? (['hospitalization_not_justified'] as const)
        : findReasons(words);
      scope.reason = reason;
      return reason !== undefined && !another && !words.includes('DX=');
    });
  const types = marksIn<ClaimType>('TYPE', clause.rest);
  if (types.length === 1) scope.claimType = types[0];
  scope.diagnosisGroup = unlessEmpty(marksIn<DiagnosisGroup>('DX', clause.rest));
  scope.stages = unlessEmpty(idsOf(STAGES).filter((stage) => stages.includes(stage)));
  return scope;
}

/** The papers that are all needed, and those of which one will do. `null` for a choice that is more tangled. */
function papersIn(rest: string): Pick<Said, 'papers' | 'choice'> | null {
  const [lead = '', ...pieces] = ` ${rest}`.split(/(?=PAPER=)/);
  const kinds = pieces.flatMap((piece) => marksIn<DocumentKind>('PAPER', piece));
  const groups: DocumentKind[][] = [];
  let isOneOf = ONE_OF.test(lead);
  for (const [at, kind] of kinds.entries()) {
    // A comma means what the next conjunction does: "X, Y or Z".
    const link =
      pieces
        .slice(at - 1, -1)
        .map((piece) => piece.match(LINKS)?.at(-1))
        .find(Boolean) ?? '';
    const opensChoice = /either|one of/.test(pieces[at - 1] ?? '');
    const last = groups.at(-1);
    if (last && (isOneOf || (OR.test(link) && !opensChoice))) last.push(kind);
    else groups.push([kind]);
    isOneOf ||= at > 0 && ONE_OF.test(pieces[at - 1] ?? '');
  }
  const distinct = groups.map((group) => [...new Set(group)]);
  const [choice = [], another] = distinct.filter((group) => group.length > 1);
  return another ? null : { papers: [...new Set(distinct.filter((group) => group.length === 1).flat())], choice };
}

/** `hasList`: a list of papers follows, which the clause introduces. */
export function readClause(words: string, hasList = false): Said {
  const clause = new Clause(
    words
      .replace(OLD_FIGURE, 'required $1')
      .replace(BRACKETS, (inside) => (addsTo(words, inside) ? inside : ''))
      .replace(ASIDES, ''),
  );
  const period = takePeriod(clause);
  const sums = takeSums(clause);
  const measured = takeBounds(clause);
  const hasPapers = hasList || clause.rest.includes('PAPER=');
  clause.take(ABOUT_PAPER);
  clause.take(BEFORE_PAPER);
  const force = forceOf(clause.rest, hasPapers, measured.length > 0, Boolean(period.effectiveFrom));
  const scope: Scope = { ...sums, ...takeScope(clause) };

  const isCondition = ({ bound, before }: (typeof measured)[number]) =>
    force !== 'asks' ||
    ASKED_ONLY_IF.test(before) ||
    (hasPapers &&
      ((bound.measure === 'stay_hours' && !/\b(?:must|shall|should)\b/.test(before)) || CONDITION_OPENS.test(before)) &&
      !/only (?:if|wh)[^,]*$/.test(before));
  scope.measures = unlessEmpty(measured.filter(isCondition).map(({ bound }) => bound));
  const isRefused = REFUSES.test(clause.rest) && !ONLY_WITH.test(clause.rest) && !hasPapers;
  const bounds = measured
    .filter((each) => !isCondition(each))
    .map(({ bound, before }) =>
      FORBIDS.test(before) || (isRefused && !/\bnot (?!be|pa|adm)[^,]*$/.test(before)) ? opposite(bound) : bound,
    );

  const named = papersIn(clause.rest);
  const otherPaper = otherPaperIn(clause.rest);
  const isLost = marksIn<DocumentKind>('PAPER', words.replace(BRACKETS, '')).some(
    (kind) => !marksIn('PAPER', clause.rest).includes(kind),
  );
  const hidesPaper = !named || otherPaper !== null || isLost;
  const isOpenChoice = otherPaper === 'instead';
  return {
    force,
    scope: Object.fromEntries(Object.entries(scope).filter(([, value]) => value !== undefined)),
    period,
    papers: isOpenChoice ? [] : (named?.papers ?? []),
    choice: isOpenChoice ? [] : (named?.choice ?? []),
    bounds,
    hidesCondition: hidesCondition(clause.rest),
    hidesPaper,
  };
}
