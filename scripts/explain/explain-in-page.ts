import type { ReadRequest } from '../../lib/model/reading';
import { openSent } from '../evaluate/open-page';
import { explain } from './explain';

const explainSent = async (page: Parameters<typeof openSent>[0], url: string, request: ReadRequest) =>
  explain(await openSent(page), url, request);

declare global {
  interface Window {
    explainSent: typeof explainSent;
  }
}

window.explainSent = explainSent;
