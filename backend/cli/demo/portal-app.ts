import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { csrf } from 'hono/csrf';
import { packaged } from '../../platform/package-root';

/** The practice portals. They keep nothing but the names of the papers in each packet, which `/received` lists. */
export function createPortalApp(resetDemo?: () => Promise<void>) {
  const packets: string[][] = [];
  return new Hono()
    .post('/claims', async (request) => {
      const fields = Object.values(await request.req.parseBody());
      packets.push(fields.flatMap((field) => (typeof field !== 'string' && field.size > 0 ? field.name : [])));
      return request.redirect('/received.html', 303);
    })
    .post('/appeals', (request) => request.redirect('/received.html', 303))
    .post('/reset', csrf(), async (request) => {
      packets.length = 0;
      await resetDemo?.();
      return request.redirect('/?tour', 303);
    })
    .get('/received', (request) => request.json(packets))
    .use(serveStatic({ root: packaged('seeds/portal') }))
    .use(serveStatic({ root: packaged('.output/portal') }));
}
