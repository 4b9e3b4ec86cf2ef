import { sectionAt } from '../../discovery/addresses';
import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import { squash } from '../../model/text';
import { contains, type PageNode } from '../../page/tree';
import { cardOf } from '../grid/card';
import { cellsOf } from '../grid/cells';
import { isNamedAfter } from '../grid/company-links';
import { findingOf } from '../grid/finding';
import { gridOf } from '../grid/grid';
import { SURE } from '../grid/labeller';
import { pairLabels } from '../grid/labels';
import { linksOf, type RowLink } from '../grid/row-links';
import type { Inquiry } from '../inquiry';
import { readStory } from '../markdown/read-story';
import type { RowName } from '../naming/names';
import { companyNameOf } from './company-name';
import { ownPartOf } from './own-part';
import { readCompanyData } from './read-data';
import { readFacts, readSummary } from './read-facts';

export interface CompanyPage {
  finding: Finding;
  /** The weight of the signs that the page is one company's profile: its own site, a borne-out name, labelled facts. */
  signs: number;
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
const SIGNS = { ownSite: 1.5, address: 1, story: 1, labelledFact: 0.75 };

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
  const sites = new Set(links.filter(({ leads }) => leads === 'site').map(({ identity }) => identity));
  const standsAlone = ({ url, cell }: RowLink): boolean =>
    sites.size === 1 && url.pathname.length < 8 && (cell.node?.parent?.textLength ?? 0) < 80;
  return links.filter(
    (link) => link.leads !== 'own' && (link.calledWebsite || isNamedAfter(link.url, name) || standsAlone(link)),
  );
}

/**
 * Reads the investor's page about one company: embedded data and label–value pairs, then its prose.
 * `others` are the cards of other companies.
 */
export function readCompany(inquiry: Inquiry, others: PageNode[]): CompanyPage | undefined {
  const { page, outline, request, firm } = inquiry;
  const name = companyNameOf(page, firm, request.companyName);
  if (!name) return undefined;
  const { node } = name.cell;
  const title = node && contains(page.body, node) ? node : page.nodes.find(({ tag }) => tag === 'h1');
  const own = ownPartOf(outline, title, others);
  const grid = gridOf([pairLabels(cellsOf(cardOf(page.body), own.outline, MAX_CELLS))]);
  const data = readCompanyData(page, name.key);
  const stated = [...readFacts(grid.columns, title), ...data.claims];
  const isLeft = STATED_IN_PROSE.some((field) => !stated.some((claim) => claim.field === field));
  const told = isLeft ? readStory(inquiry, own.isOwn, name.name) : [];
  const links = possibleWebsites([...linksOf(grid, page).flat(), ...data.links], name.name);
  const { values, signals } = findingOf(name, [...stated, ...told, ...readSummary(page, name.key)], links, firm);
  values.detailUrl = { value: page.url.href.replace(/#.*/, ''), receipt: name.cell.receipt };

  const labelled = new Set(
    stated
      .filter((claim) => claim.sureness >= SURE.hinted && claim.field !== 'description')
      .map((claim) => claim.field),
  );
  const hasOwnSite = values.website !== undefined && !signals.some((signal) => signal.name === 'website-unlike-name');
  const local = data.claims.length > 0 ? 'structured-data' : labelled.size > 0 ? 'page-structure' : 'fallback-markdown';
  return {
    finding: { method: request.expect === 'company' ? 'harvested-internal' : local, values, signals },
    signs:
      (values.description && squash(values.description.value).includes(name.key) ? SIGNS.story : 0) +
      (hasOwnSite ? SIGNS.ownSite : 0) +
      (isAddressedBy(name, page.url) ? SIGNS.address : 0) +
      SIGNS.labelledFact * Math.min(labelled.size, 3),
    fromProse: Object.values(values).filter(({ receipt }) => told.some((claim) => claim.receipt === receipt)).length,
  };
}
