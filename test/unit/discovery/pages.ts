import { indexPage } from '../../../lib/page/tree';

export function pageOf(html, url = 'https://www.larkspur.example/portfolio') {
  return indexPage(new DOMParser().parseFromString(html, 'text/html'), url);
}

export const nodesOf = (page, selector) => page.nodes.filter((node) => node.element.matches(selector));
