export const BANDS = {
  fast_track: { name: 'Fast track', from: 0, to: 30 },
  review: { name: 'Review', from: 31, to: 60 },
  refer: { name: 'Refer', from: 61, to: 100 },
};
export type Band = keyof typeof BANDS;

export const bandOf = (score: number): Band =>
  score >= BANDS.refer.from ? 'refer' : score >= BANDS.review.from ? 'review' : 'fast_track';
