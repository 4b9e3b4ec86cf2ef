import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { generate } from 'selfsigned';

export interface Reply {
  body?: string | Uint8Array;
  status?: number;
  /** The content type is HTML in UTF-8 unless one is given here. */
  headers?: http.OutgoingHttpHeaders;
}

export interface Visit {
  url: URL;
  method: string;
  headers: http.IncomingHttpHeaders;
  body: string;
  /** `performance.now()` when the request came, and when its reply ended. */
  at: number;
  endedAt?: number;
}

/** A string is a page; nothing is a 404. A promise that never settles is a hanging reply. */
export type Answer = Reply | string | undefined;
export type Respond = (url: URL, visit: Visit) => Answer | Promise<Answer>;

/** The whole web as a test browser sees it: every host name, address and port leads to one loopback server. */
export interface Web {
  /** Every request so far, less the browser's own calls home and favicons. */
  requests: Visit[];
  /** Assign to it to change the sites in mid-test. */
  respond: Respond;
  httpPort: number;
  httpsPort: number;
  /** Chromium's switches for this web. `ownPorts` are the test's other servers on 127.0.0.1, which stay reachable. */
  browserArgs(ownPorts?: number[]): string[];
  close(): void;
}

const BROWSER_HOSTS =
  /(^|\.)(google\.com|gstatic\.com|gvt1\.com|duckduckgo\.com|mozilla\.(com|net|org)|firefox\.com)$|^(?!generativelanguage).*\.googleapis\.com$/;

const certificate = generate([{ name: 'commonName', value: 'loopback' }], { keyType: 'ec', algorithm: 'sha256' });

/** Serves pages by whole address (`https://a.example/x?y=1`) or, on any host, by path (`/x?y=1` or `/x`). */
export const pages =
  (table: Record<string, Answer>): Respond =>
  (url) =>
    table[url.href] ?? table[url.pathname + url.search] ?? table[url.pathname];

/** Asks each in turn, until one answers. */
export const firstOf =
  (...sites: Respond[]): Respond =>
  async (url, visit) => {
    for (const site of sites) {
      const answer = await site(url, visit);
      if (answer !== undefined) return answer;
    }
    return undefined;
  };

async function listen(server: http.Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function startWeb(respond: Respond): Promise<Web> {
  const serve = (scheme: string) => async (request: http.IncomingMessage, response: http.ServerResponse) => {
    const url = new URL(request.url ?? '/', `${scheme}://${request.headers.host}`);
    const visit: Visit = {
      url,
      method: request.method ?? '',
      headers: request.headers,
      body: '',
      at: performance.now(),
    };
    if (!BROWSER_HOSTS.test(url.hostname) && url.pathname !== '/favicon.ico') web.requests.push(visit);
    else if (!request.headers.origin) return void response.writeHead(404).end();
    response.on('close', () => {
      visit.endedAt = performance.now();
    });
    visit.body = await text(request).catch(() => '');
    const answer = (await web.respond(url, visit)) ?? { status: 404, body: '<title>Not found</title>Not found' };
    const { body, status = 200, headers = {} } = typeof answer === 'string' ? { body: answer } : answer;
    response.setHeader('content-type', 'text/html; charset=utf-8').writeHead(status, headers).end(body);
  };
  const { private: key, cert } = await certificate;
  const servers = [http.createServer(serve('http')), https.createServer({ key, cert }, serve('https'))] as const;
  const [httpPort, httpsPort] = [await listen(servers[0]), await listen(servers[1])];
  // Firefox has no rules for mapping hosts, and uses the plain server as its proxy instead.
  servers[0].on('connect', (_request, client) => {
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    servers[1].emit('connection', client);
  });
  const web: Web = {
    requests: [],
    respond,
    httpPort,
    httpsPort,
    browserArgs: (ownPorts = []) => [
      `--host-resolver-rules=${[
        ...ownPorts.map((port) => `MAP *:${port} 127.0.0.1:${port}`),
        `MAP *:443 127.0.0.1:${httpsPort}`,
        `MAP * 127.0.0.1:${httpPort}`,
      ].join(', ')}`,
      '--no-proxy-server',
      '--ignore-certificate-errors',
    ],
    close: () => {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
  return web;
}
