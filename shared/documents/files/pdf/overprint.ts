import type { Piece } from '../lay-out';

/** In the text's own height. A second strike lies closer than this to the first, and the next letter farther. */
const STRIKE_REACH = 0.12;
const ALL_DOUBLED = /^(?:(\S)\1| )+$/u;

/** Some PDF writers make bold by printing twice: whole runs of words, or letter by letter. */
export const withoutOverprint = (pieces: Piece[]): Piece[] => joinStruckLetters(dropRepeats(pieces));

function dropRepeats(pieces: Piece[]): Piece[] {
  const isRepeat = (piece: Piece, first: Piece) =>
    Math.max(Math.abs(piece.x - first.x), Math.abs(piece.y - first.y)) <= piece.height * STRIKE_REACH;
  const seen = new Map<string, Piece[]>();
  return pieces.filter((piece) => {
    const line = Math.round(piece.y);
    const isNew = ![-1, 0, 1].some((near) =>
      seen.get(`${line + near} ${piece.text}`)?.some((first) => isRepeat(piece, first)),
    );
    const key = `${line} ${piece.text}`;
    if (isNew) seen.set(key, [...(seen.get(key) ?? []), piece]);
    return isNew;
  });
}

function strikesAgain(piece: Piece | undefined, before: Piece | undefined): boolean {
  if (!piece || !before || piece.text[0] !== before.text.at(-1)) return false;
  const overlap = before.x + before.width - piece.x;
  const reach = piece.height * STRIKE_REACH;
  return Math.abs(piece.y - before.y) <= reach && overlap > reach && overlap < piece.height * 1.1;
}

/** pdf.js starts a new run where the pen steps back, so "Paid" comes as "P", "Pa", "aiid", "d": not at a narrow letter. */
function joinStruckLetters(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const [at, piece] of pieces.entries()) {
    const [continues, isContinued] = [strikesAgain(piece, pieces[at - 1]), strikesAgain(pieces[at + 1], piece)];
    const middle = piece.text.slice(continues ? 1 : 0, isContinued ? -1 : undefined);
    const isDoubled = (continues || isContinued) && ALL_DOUBLED.test(middle);
    const last = isContinued && piece.text.length > (continues ? 1 : 0) ? piece.text.slice(-1) : '';
    const text = (isDoubled ? middle.replace(/(\S)\1/gu, '$1') : middle) + last;
    const before = continues && joined.pop();
    joined.push(
      before ? { ...before, text: before.text + text, width: piece.x + piece.width - before.x } : { ...piece, text },
    );
  }
  return joined;
}
