// Loaded before a measured program, to write down what its whole process used. It needs Linux.
import { readFileSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

/** In kB. The `maxRSS` of `resourceUsage` starts from the peak of the parent process, which has drawn the scan. */
const peakMemory = () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);

if (isMainThread)
  process.on('exit', () =>
    writeFileSync(process.env.USAGE_FILE, JSON.stringify({ ...process.resourceUsage(), maxRSS: peakMemory() })),
  );
