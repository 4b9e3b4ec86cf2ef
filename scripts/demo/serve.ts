import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { mark, wordmark } from './logos';
import { PAGES } from './pages';
import { COMPANIES, EXITS } from './portfolio';
import { STYLE } from './style';

/** On loopback the port is part of an investor's identity, so a steady port keeps the demo one firm in a profile. */
export const DEMO_PORT = 27729;
const TYPES: Record<string, string> = { svg: 'image/svg+xml', css: 'text/css' };

const FILES = new Map([
  ...PAGES,
  ['/style.css', STYLE],
  ['/icon.svg', mark(45)],
  ...COMPANIES.map(({ slug }, index) => [`/logos/${slug}.svg`, mark(index)] as const),
  ...EXITS.map(({ slug, name }, index) => [`/logos/${slug}.svg`, wordmark(index + COMPANIES.length, name)] as const),
]);

/** Serves the fictional investor's site on loopback until the process ends, and gives its portfolio's address. */
export async function serveDemo(): Promise<string> {
  const server = http.createServer(({ url = '' }, response) => {
    const body = FILES.get(url);
    const type = TYPES[url.split('.')[1] ?? ''] ?? 'text/html';
    response.writeHead(body ? 200 : 404, { 'content-type': `${type}; charset=utf-8` }).end(body ?? 'Not found');
  });
  const listen = (port: number) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(DEMO_PORT).catch(() => listen(0));
  server.unref();
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/portfolio`;
}
