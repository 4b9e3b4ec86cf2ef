// Bundled and run inside Chromium, whose parser mends old markup as it does for users.
import { nextLinks } from '../lib/discovery/pagination/next-links';
import { indexPage } from '../lib/page/tree';

declare global {
  interface Window {
    findNextLinks(html: string, url: string): string[];
  }
}

window.findNextLinks = (html, url) =>
  nextLinks(indexPage(new DOMParser().parseFromString(html, 'text/html'), url)).map((link) => link.url.href);
