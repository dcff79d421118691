import { Bulletins } from './Bulletins';
import { Queue } from './Queue';
import { Versions } from './Versions';

export const RulesView = () => (
  <>
    <Queue />
    <Versions />
    <Bulletins />
  </>
);
