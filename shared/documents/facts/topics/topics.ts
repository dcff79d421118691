import { idsOf } from '../../../vocabulary/catalogue';
import { BILLING } from './billing';
import { EXPLANATIONS } from './explanations';
import { ILLNESS } from './illness';
import { PAST_HISTORY } from './past-history';
import { POLICY } from './policy';
import { TESTS } from './tests';
import { about, topic } from './topic';
import { TREATMENT } from './treatment';

/**
 * All that a paper or a draft can be read to say. Stored facts carry these ids. Between rival cues the earlier wins.
 * A topic that no code names is still used twice: its sentences are among the few that are kept of a paper, and the
 * ranker of passages may have a weight for it.
 */
export const TOPICS = {
  ...TESTS,
  ...ILLNESS,
  ...TREATMENT,
  ...PAST_HISTORY,
  ...POLICY,
  ...BILLING,
  ...EXPLANATIONS,
  ...about('figures', { figure: topic('number') }),
  ...about('specimen', { ruled_out: topic('word') }),
  ...about('anything', { planted_instruction: topic('present') }),
  ...about('terms', { agreed_term: topic('number') }),
  passage: topic('number'),
  title: topic('present'),
  partly_read: topic('present'),
};

type Table = typeof TOPICS;
type TopicWith<Field extends string> = { [Id in keyof Table]: Field extends keyof Table[Id] ? Id : never }[keyof Table];
export type StatementTopic = TopicWith<'statements'>;
export type ValueTopic = Exclude<keyof Table, StatementTopic>;

/** The topics that declare this field, in the table's order, each with its id as `topic`. */
export const topicsWith = <Field extends string>(field: Field) =>
  idsOf(TOPICS)
    .filter((id) => field in TOPICS[id])
    .map((id) => ({ ...TOPICS[id], topic: id })) as unknown as (Table[TopicWith<Field>] & {
    topic: TopicWith<Field>;
  })[];
