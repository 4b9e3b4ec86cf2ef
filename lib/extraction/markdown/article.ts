import { Readability } from '@mozilla/readability';
import type { Page } from '../../page/tree';

/** Gives the article's element in a copy of the page. */
export type ArticleFinder = (page: Page) => HTMLElement | undefined;

/** Readability is far too slow for listings, and too slow and large for the user's own tab. */
export const findArticle: ArticleFinder = ({ document }) => {
  const serializer = (node: Node): HTMLElement => node as HTMLElement;
  const article = new Readability(document.cloneNode(true) as Document, { serializer, charThreshold: 200 }).parse();
  return article?.content ?? undefined;
};
