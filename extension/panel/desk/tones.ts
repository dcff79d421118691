import { CircleCheck, CircleDashed, Info, OctagonX, TriangleAlert } from 'lucide-react';

/** State is shown by icon and word as well as by colour. */
export const TONE_ICONS = { good: CircleCheck, warn: TriangleAlert, bad: OctagonX, info: Info, plain: CircleDashed };
export type Tone = keyof typeof TONE_ICONS;
