import { createServer } from 'node:http';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packaged } from '../../platform/package-root';
import { LiveReader } from './read-live';

const claim = (number) => `<p>Claim No: ${number}</p><p>Status: Rejected</p>`;
const server = createServer(({ url }, response) => {
  const pages = {
    '/late': `<div id="host"></div><script>
      setTimeout(() => { host.attachShadow({ mode: 'closed' }).innerHTML = '${claim(7731906)}' }, 900);
      Array.prototype.flatMap = null;
    </script>`,
    '/framed': `${claim(7731906)}<iframe src="http://localhost:${server.address().port}/inner"></iframe>`,
    '/inner': claim(7731907),
  };
  response.writeHead(pages[url] ? 200 : 404, { 'content-type': 'text/html' }).end(pages[url] ?? 'Not here');
});
const address = (path) => `http://127.0.0.1:${server.address().port}${path}`;
const numbersAt = async (path) => (await reader.read(address(path))).claims.map(({ claim }) => claim.claimNumber);
let reader;

beforeAll(async () => {
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const contents = "import reader from './extension/entrypoints/reader'; reader.main();";
  const { outputFiles } = await build({ stdin: { contents, resolveDir: packaged('.') }, bundle: true, write: false });
  reader = await LiveReader.start(outputFiles[0].text);
}, 60_000);

afterAll(async () => {
  await reader.close();
  server.close();
}, 60_000);

test("reads what is drawn late, in a closed shadow tree, whatever the page's scripts have broken", async () => {
  expect(await numbersAt('/late')).toEqual(['7731906']);
});

test("reads another site's frame", async () => {
  expect(await numbersAt('/framed')).toEqual(['7731906', '7731907']);
});

test('names the address that did not open, and why', async () => {
  await expect(reader.read(address('/gone'))).rejects.toThrow(
    `${address('/gone')}: did not open: the server answered 404.`,
  );
  await expect(reader.read('claims.html')).rejects.toThrow('claims.html: not a web address');
});
