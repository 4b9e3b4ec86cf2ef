import type { Window } from 'happy-dom';

// No setting of happy-dom stops `<link rel="preload" as="fetch">`, so every request of its own is answered here.
const { happyDOM } = globalThis as unknown as Partial<Window>;
if (happyDOM) {
  happyDOM.settings.fetch.interceptor = {
    beforeAsyncRequest: async ({ window }) => new window.Response('', { status: 404 }),
  };
}
