import { daysBetween } from '../../text/dates';
import { percentIn } from '../../text/numbers';
import { findSums, sumsIn } from '../../text/parse-rupees';
import type { Paise } from '../../text/rupees';
import { ROUNDING_PAISE, sumOf } from '../../text/rupees';
import { sentencesOf } from '../../text/sentences';
import { type Cut, type HeadedLine, isCut, type Settlement, wordsOf } from './bill-line';
import { findListedItem, namesItem } from './find-listed-item';
import { HEADS, headOf, partsOf } from './heads';
import type { PolicyTerms } from './policy-terms';

export const OF_THE_ROOM = /proportion|pro[- ]?rat|room (?:rent|limit|categor|cap|eligib)|eligible room/i;
export const OF_SUM_INSURED = /sum (?:insured|assured)|\bsi\b|floater/i;
export const USED_UP = /exhaust|used up|utili[sz]ed|balance|availab|remain|\bleft\b/i;
/** The last of these before a sum says whether it is what the policy allows, or what was charged. */
const RENT_CUE =
  /(?<limit>eligib|entitle|limit|\bcap|restrict|allow|permi|up ?to)|(?<rate>actual|billed|charged|opted|avail|occup|taken|stayed|chose|used)|(?<neither>sum insured|\bsi\b|\bicu\b)/gi;
const A_DAY = /(?:per |a |\/ ?)(?:day|night)/i;
const DAYS = /\b(\d{1,2}) ?(?:days?|nights?)\b|[x×] ?(\d{1,2})\b(?!,)|(?<![\d,])(\d{1,2}) ?[x×@] /i;
/** Policies set co-pay in steps of this many per cent. */
const CO_PAY_STEP = 5;

export const daysNamed = (words: string): number | null => Number(DAYS.exec(words)?.slice(1).find(Boolean)) || null;
const only = <Each>(all: Each[]): Each | null => (new Set(all).size === 1 ? (all[0] ?? null) : null);
const paidOn = ({ billedPaise, deductedPaise }: Cut) => (billedPaise === null ? null : billedPaise - deductedPaise);

/** The daily limit and rent that the payer quotes. Of two rents with no telling word, the lower is the limit. */
function quotedRents(sentences: string[], otherSums: Set<Paise | null>) {
  const quoted = sentences
    .flatMap((words) =>
      findSums(words).map(({ paise, start, end }, at, sums) => {
        const lead = words.slice(sums[at - 1]?.end ?? 0, start);
        const { limit, rate, neither } = [...lead.matchAll(RENT_CUE)].at(-1)?.groups ?? {};
        const isDaily = /^\W*(?:(?:per|a)?\W*(?:day|night)|[x×] ?\d)/i.test(words.slice(end));
        const isBase = /\bon\W*$/i.test(lead);
        const isRent = isDaily
          ? neither?.toLowerCase() !== 'icu'
          : !neither && !isBase && (limit || !otherSums.has(paise));
        return { paise, limit, rate, isRent, isDaily };
      }),
    )
    .filter(({ isRent }) => isRent);
  // Beside a limit by the day, "allowed 16,000" is what was paid on a line.
  const hasDaily = quoted.some(({ isDaily, limit }) => isDaily && limit);
  const rents = quoted.filter(({ isDaily, limit }) => isDaily || !limit || !hasDaily);
  const [lower, higher, third] = [...new Set(rents.map(({ paise }) => paise))].sort((a, b) => a - b);
  const limit = only(rents.flatMap((rent) => (rent.limit ? rent.paise : []))) ?? (higher && !third ? lower : null);
  const others = rents.filter(({ paise }) => paise !== limit);
  const charged = only(others.flatMap((rent) => (rent.rate ? rent.paise : [])));
  return { limit: limit ?? null, rate: charged ?? (limit ? only(others.map(({ paise }) => paise)) : null) };
}

/** The days in the room: as its line names them, or as the payer's own arithmetic shows. */
function daysInRoom(room: HeadedLine, limit: Paise | null, { admittedOn, dischargedOn }: Settlement): number | null {
  const paid = isCut(room) ? paidOn(room) : null;
  const nights = admittedOn && dischargedOn ? daysBetween(admittedOn, dischargedOn) : null;
  const atLimit = paid && limit && paid % limit === 0 ? paid / limit : null;
  const fitsStay = atLimit && (nights === null || atLimit <= nights + 1);
  return daysNamed(room.item) ?? daysNamed(room.wording ?? '') ?? (fitsStay ? atLimit : null);
}

function roomTerms(decision: Settlement, lines: HeadedLine[], sentences: string[], known: Partial<PolicyTerms>) {
  const besideRoom = new Set(
    lines.flatMap(({ head, reason, wording }) =>
      head === 'room' || reason === 'room_rent_cap' ? sentencesOf(wording ?? '') : [],
    ),
  );
  const ofRoom = sentences.filter(
    (words) => besideRoom.has(words) || OF_THE_ROOM.test(words) || HEADS.room.words.test(words),
  );
  const figures = lines.flatMap(({ billedPaise, deductedPaise }) => [billedPaise, deductedPaise]);
  const { limit, rate } = quotedRents(ofRoom, new Set([...figures, decision.claimedPaise ?? null]));
  const allowed = limit ?? (typeof known.roomLimitPaise === 'number' ? known.roomLimitPaise : null);
  const rates = lines.flatMap((room) => {
    const days =
      room.head === 'room' && room.billedPaise && !findListedItem(room.item)
        ? daysInRoom(room, allowed, decision)
        : null;
    return days ? (room.billedPaise ?? 0) / days : [];
  });
  return { roomLimitPaise: limit, roomRatePaise: rate ?? only(rates) };
}

/** The rate that the payer names, or else a round one that its co-pay comes to. */
function coPayPercent(cuts: Cut[], sentences: string[], approvedPaise: Paise): number | null {
  const coPays = cuts.filter(({ head }) => head === 'co_pay');
  const named = [...coPays.map(wordsOf), ...sentences.flatMap(partsOf).filter((words) => headOf(words) === 'co_pay')];
  const taken = sumOf(coPays, ({ deductedPaise }) => deductedPaise);
  const round = Math.round((taken * 100) / (approvedPaise + taken) / CO_PAY_STEP) * CO_PAY_STEP;
  const isRound = taken > 0 && Math.abs(((approvedPaise + taken) * round) / 100 - taken) <= ROUNDING_PAISE;
  return named.map(percentIn).find((percent) => percent !== null) ?? (isRound ? round : null);
}

/** A limit on one item: the payer's words name that item and a figure, and it paid that figure, once or by the day. */
export function hasOwnLimit(cut: Cut): boolean {
  const [paid, words] = [paidOn(cut), cut.wording ?? ''];
  const isNamed = cut.head === 'other' ? namesItem(words, 'ambulance') : headOf(words) === cut.head;
  const isLimit =
    cut.reason !== 'tariff' &&
    cut.reason !== 'room_rent_cap' &&
    cut.head !== 'room' &&
    !/proportion|pro[- ]?rat/i.test(words);
  return isLimit && isNamed && sumsIn(words).some((sum) => paid && paid % sum === 0 && sum !== cut.deductedPaise);
}

/** The terms that the payer itself quotes, in its remarks and beside its lines. They stand in for the policy's. */
export function payersTerms(decision: Settlement, lines: HeadedLine[], known: Partial<PolicyTerms> = {}) {
  const cuts = lines.filter(isCut);
  const said = new Set([...(decision.denialText ?? '').split('\n'), ...cuts.map(({ wording }) => wording ?? '')]);
  const lumps = cuts
    .filter(({ head, billedPaise }) => head === 'other' || billedPaise === null)
    .map(({ item }) => item);
  const sentences = [...said, ...new Set(lumps)].flatMap(sentencesOf);
  const approvedPaise = decision.approvedPaise ?? 0;
  const taken = (...heads: string[]) => sumOf(cuts, (cut) => (heads.includes(cut.head) ? cut.deductedPaise : 0));
  const limited = cuts.filter(hasOwnLimit);

  const paid = [approvedPaise, approvedPaise + taken('co_pay'), approvedPaise + taken('co_pay', 'deductible')];
  const spent = new Set([
    decision.claimedPaise,
    ...cuts.flatMap(({ billedPaise, deductedPaise }) => [billedPaise, deductedPaise]),
  ]);
  const figuresIn = (words: string[]) => words.flatMap(sumsIn).filter((sum) => paid.includes(sum) || !spent.has(sum));
  const ofCover = sentences.filter((words) => OF_SUM_INSURED.test(words) && !OF_THE_ROOM.test(words));
  const ofCap = sentences.filter(
    (words) =>
      /limit|\bcap|ceiling|restrict|maximum/i.test(words) &&
      !OF_THE_ROOM.test(words) &&
      !A_DAY.test(words) &&
      !words.toLowerCase().includes('package') &&
      !['room', 'co_pay', 'deductible'].includes(headOf(words)) &&
      !cuts.some(({ wording, reason }) => reason === 'tariff' && wording?.includes(words)) &&
      !limited.some(({ wording }) => wording?.includes(words)),
  );
  const paidAmong = (figures: Paise[]) => figures.find((sum) => paid.includes(sum)) ?? null;
  return {
    ...roomTerms(decision, lines, sentences, known),
    coPayPercent: coPayPercent(cuts, sentences, approvedPaise),
    deductiblePaise: taken('deductible') || null,
    coverLeftPaise: paidAmong(figuresIn(ofCover)),
    subLimitPaise:
      paidAmong(figuresIn(ofCap.filter((words) => !USED_UP.test(words)))) ??
      only(figuresIn(ofCap.filter((words) => !ofCover.includes(words)))),
    packagePaise: only(figuresIn(sentences.filter((words) => /package/i.test(words)))),
    payableItems: limited.map((cut) => ({ item: cut.item, upToPaise: paidOn(cut) })),
  } satisfies Partial<PolicyTerms>;
}
