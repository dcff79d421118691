// Installs what the tests' Hindsight needs, ahead of them, so that its downloads can run beside other work.
import { install } from '../memory/server/install';
import { piecesIn } from '../memory/server/own-server';
import { sharedHome } from './hindsight-server';

const setting = { env: process.env, signal: new AbortController().signal, record() {} };
await install(piecesIn(sharedHome()), setting, ({ detail }) => console.error(detail));
