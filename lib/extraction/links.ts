import { addressKind } from '../discovery/addresses';
import { placeOf, siteLinks } from '../discovery/site-links';
import type { Page } from '../page/tree';

/** The link harvest: the site's pages about single companies, for a second pass to read. */
export function harvestLinks(page: Page): string[] {
  const links = siteLinks(page).filter(
    ({ url }) => addressKind(url) === 'company' && placeOf(url) !== placeOf(page.url),
  );
  return [...new Map(links.map(({ url }) => [placeOf(url), url.href.replace(/#.*/, '')])).values()];
}
