import type { Dossier } from '@shared/api/triage';
import { TIES } from '@shared/triage/marks/filed-claim';
import { VERDICTS } from './Pills';

const MAX_CLAIMS = 6;
const ROW_HEIGHT = 36;
const WIDTH = 310;
const X = { own: 8, tieStart: 40, tieEnd: 152, claim: 192 };
const NUMBER_LETTERS = 15;

const shortened = (text: string) => (text.length > NUMBER_LETTERS ? `…${text.slice(1 - NUMBER_LETTERS)}` : text);

/** This claim, what it shares, and with which claims. Strong links come first, and are the solid lines. */
export function LinkGraph({ links }: Pick<Dossier, 'links'>) {
  const claims = [...new Map(links.map((link) => [link.claimNumber, link.verdict]))];
  const shownClaims = claims.slice(0, MAX_CLAIMS);
  const numbers = shownClaims.map(([claimNumber]) => claimNumber);
  const shown = links.filter(({ claimNumber }) => numbers.includes(claimNumber));
  const ties = [...new Set(shown.map(({ by }) => by))];
  const height = Math.max(ties.length, numbers.length) * ROW_HEIGHT;
  const y = (all: string[], one: string) => (height * (all.indexOf(one) + 0.5)) / all.length;
  const edge = (x1: number, y1: number, x2: number, y2: number) =>
    `M${x1},${y1}C${(x1 + x2) / 2},${y1} ${(x1 + x2) / 2},${y2} ${x2},${y2}`;
  const inWords = shown.map(
    ({ claimNumber, by, strength }) => `${strength} link to ${claimNumber} by ${TIES[by].name}`,
  );
  return (
    <>
      <svg className="link-graph" viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={inWords.join('; ')}>
        {shown.map(({ claimNumber, by, strength }) => (
          <path
            key={`${by} ${claimNumber}`}
            className={strength}
            d={
              edge(X.own, height / 2, X.tieStart, y(ties, by)) +
              edge(X.tieEnd, y(ties, by), X.claim, y(numbers, claimNumber))
            }
          />
        ))}
        <circle className="own" cx={X.own} cy={height / 2} r={7} />
        {ties.map((by) => (
          <g key={by} transform={`translate(${X.tieStart} ${y(ties, by)})`}>
            <rect y={-11} width={X.tieEnd - X.tieStart} height={22} rx={11} />
            <text x={(X.tieEnd - X.tieStart) / 2} y={4} textAnchor="middle">
              {TIES[by].name}
            </text>
          </g>
        ))}
        {shownClaims.map(([claimNumber, verdict]) => (
          <g
            key={claimNumber}
            className={verdict?.decision}
            transform={`translate(${X.claim} ${y(numbers, claimNumber)})`}
          >
            <circle r={5} />
            <text x={10} y={-2}>
              {shortened(claimNumber)}
            </text>
            <text x={10} y={11} className="state">
              {verdict ? VERDICTS[verdict.decision].word : 'Open'}
            </text>
          </g>
        ))}
      </svg>
      <p className="muted">
        Solid lines are strong links, dotted ones weak.
        {claims.length > MAX_CLAIMS && ` ${claims.length - MAX_CLAIMS} more claims are named in the reasons.`}
      </p>
    </>
  );
}
