import { Examples } from '../grounds/Examples';
import './rules.css';
import { SharedArguments } from '../memory/SharedArguments';
import { Bulletins } from './Bulletins';
import { Queue } from './Queue';
import { Rejected } from './Rejected';
import { RulesInForce } from './RulesInForce';
import { Versions } from './Versions';

export const RulesView = () => (
  <>
    <Queue />
    <RulesInForce />
    <Versions />
    <Bulletins />
    <SharedArguments />
    <Examples />
    <Rejected />
  </>
);
