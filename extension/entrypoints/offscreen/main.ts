import browser from 'webextension-polyfill';
import { answerWorker } from '../../files/answer-worker';

browser.runtime.onMessage.addListener(answerWorker);
