import { sectionAt } from '../../discovery/classify/address-kind';
import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import { contains, type PageNode } from '../../page/tree';
import { domainMatch } from '../../text/names';
import { squash } from '../../text/normalise';
import { cardOf } from '../columns/card';
import { cellsOf } from '../columns/cells';
import { findingOf } from '../columns/finding';
import { gridOf } from '../columns/grid';
import { PRIORITY } from '../columns/labeller';
import { pairLabels } from '../columns/labels';
import { linksOf, type RowLink } from '../columns/row-links';
import { readStory } from '../markdown/read-story';
import type { RowName } from '../names/name-rows';
import type { PageContext } from '../page-context';
import { companyNameOf } from './company-name';
import { ownPartOf } from './own-part';
import { readCompanyData, readFacts, readSummary } from './read-facts';

export interface CompanyPage {
  finding: Finding;
  /** What speaks for the page being one company's profile. */
  signs: {
    /** 1 where it links to a site that bears the name. */
    ownSite: number;
    /** 1 where its address is the name. */
    address: number;
    /** 1 where its description names the company. */
    story: number;
    /** How many fields it gives under labels, up to 3. */
    labelledFacts: number;
  };
  /** How many values the markdown tier added. */
  fromProse: number;
}

const STATED_IN_PROSE: Field[] = [
  'description',
  'ceo',
  'founders',
  'role',
  'investmentYear',
  'foundedYear',
  'location',
];

const MAX_CELLS = 3000;

/** Whether the page's address is the name, or lies in the companies' folder with something to back the name. */
function isAddressedBy(name: RowName, url: URL): boolean {
  const slugs = url.pathname
    .replace(/\.\w+$/, '')
    .split('/')
    .map(squash);
  return (
    slugs.some((slug) => slug.length > 1 && squash(name.name).startsWith(slug)) ||
    (sectionAt(url) === 'company' && name.backedBy.length > 0)
  );
}

/** A company page links to customers and the press too, so a site must be named after it, called its website, or alone. */
function possibleWebsites(links: RowLink[], name: string): RowLink[] {
  const sites = new Set(links.filter(({ target }) => target === 'site').map(({ identity }) => identity));
  const standsAlone = ({ url, cell }: RowLink): boolean =>
    sites.size === 1 && url.pathname.length < 8 && (cell.node?.parent?.textLength ?? 0) < 80;
  return links.filter(
    (link) =>
      link.target !== 'own' && (link.calledWebsite || domainMatch(name, link.url.hostname) || standsAlone(link)),
  );
}

/**
 * Reads the investor's page about one company: embedded data and label–value pairs, then its prose.
 * `others` are the cards of other companies.
 */
export function readCompany(context: PageContext, others: PageNode[]): CompanyPage | undefined {
  const { page, outline, request, investor } = context;
  const name = companyNameOf(page, investor, request.companyName);
  if (!name) return undefined;
  const { node } = name.cell;
  const title = node && contains(page.body, node) ? node : page.nodes.find(({ tag }) => tag === 'h1');
  const own = ownPartOf(outline, title, others);
  const grid = gridOf([pairLabels(cellsOf(cardOf(page.body), own.outline, MAX_CELLS))]);
  const data = readCompanyData(page, name.key);
  const stated = [...readFacts(grid.columns, title), ...data.claims];
  const isLeft = STATED_IN_PROSE.some((field) => !stated.some((claim) => claim.field === field));
  const told = isLeft ? readStory(context, own.isOwn, name.name) : [];
  const links = possibleWebsites([...linksOf(grid, page).flat(), ...data.links], name.name);
  const { values, signals } = findingOf(name, [...stated, ...told, ...readSummary(page, name.key)], links, investor);
  values.detailUrl = { value: page.url.href.replace(/#.*/, ''), receipt: name.cell.receipt };

  const labelled = new Set(
    stated
      .filter((claim) => claim.priority >= PRIORITY.hinted && claim.field !== 'description')
      .map((claim) => claim.field),
  );
  const hasOwnSite = values.website !== undefined && !signals.some((signal) => signal.name === 'website-unlike-name');
  const local = data.claims.length > 0 ? 'structured-data' : labelled.size > 0 ? 'page-structure' : 'fallback-markdown';
  return {
    finding: { method: request.expect === 'company' ? 'harvested-internal' : local, values, signals },
    signs: {
      story: Number(squash(values.description?.value ?? '').includes(name.key)),
      ownSite: Number(hasOwnSite),
      address: Number(isAddressedBy(name, page.url)),
      labelledFacts: Math.min(labelled.size, 3),
    },
    fromProse: Object.values(values).filter(({ receipt }) => told.some((claim) => claim.receipt === receipt)).length,
  };
}
