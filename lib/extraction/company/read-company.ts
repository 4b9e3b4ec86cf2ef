import { sectionAt } from '../../discovery/classify/address-kind';
import { type Features, logOdds, probability } from '../../discovery/classify/model';
import type { ByField } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { PageNode } from '../../page/tree';
import { domainMatch } from '../../text/names';
import { squash } from '../../text/normalise';
import { cardOf } from '../columns/card';
import { cellsOf } from '../columns/cells';
import { findingOf } from '../columns/finding';
import { gridOf } from '../columns/grid';
import { PRIORITY } from '../columns/labeller';
import { linksOf, type RowLink } from '../columns/row-links';
import { mentionFinder } from '../markdown/parties';
import { readStory } from '../markdown/read-story';
import type { RowName } from '../names/name-rows';
import type { PageContext } from '../page-context';
import { companyNameOf } from './company-name';
import { ownPartOf } from './own-part';
import { labelledCells, readCompanyData, readFacts, readSummary } from './read-facts';
import { COMPANY_VALUE_MODEL, valueFeatures } from './value-features';

export interface CompanyPage {
  finding: Finding;
  /** What the chances of its name and values rest on. */
  nameFeatures: Features;
  valueFeatures: ByField<Features>;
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

const MAX_CELLS = 3000;

/** Whether the page's address is the name or its founder's, or lies in the companies' folder with something to back the name. */
function isAddressedBy(name: RowName, url: URL): boolean {
  const slugs = url.pathname
    .replace(/\.\w+$/, '')
    .split('/')
    .map(squash);
  return (
    Boolean(name.features?.afterPerson) ||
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
  const { title } = name;
  const mentionsIn = mentionFinder(name.name, investor, context.investorName);
  const own = ownPartOf(outline, title, mentionsIn, others);
  const grid = gridOf([labelledCells(cellsOf(cardOf(page.body), own.outline, MAX_CELLS), title)]);
  const data = readCompanyData(page, name.key);
  const stated = [...readFacts(grid.columns, title, mentionsIn), ...data.claims];
  const told = readStory(context, own.isOwn, mentionsIn);
  const links = possibleWebsites([...linksOf(grid, page).flat(), ...data.links], name.name);
  const claims = [...stated, ...told, ...readSummary(page, name.key)];
  const { values, signals, chances = {} } = findingOf(name, claims, links, investor);
  const features: CompanyPage['valueFeatures'] = {};
  for (const { field } of claims) {
    const value = values[field]?.value;
    if (!value || field === 'name' || field === 'website' || features[field]) continue;
    features[field] = valueFeatures(field, value, claims);
    chances[field] = probability(logOdds(COMPANY_VALUE_MODEL, features[field]));
  }
  chances.detailUrl = 1;
  values.detailUrl = { value: page.url.href.replace(/#.*/, ''), receipt: name.cell.receipt };

  const labelled = new Set(
    stated
      .filter((claim) => claim.priority >= PRIORITY.hinted && claim.field !== 'description')
      .map((claim) => claim.field),
  );
  const hasOwnSite =
    values.website !== undefined && Boolean(domainMatch(name.name, new URL(values.website.value).hostname));
  const local = data.claims.length > 0 ? 'structured-data' : labelled.size > 0 ? 'page-structure' : 'fallback-markdown';
  return {
    finding: { method: request.expect === 'company' ? 'harvested-internal' : local, values, signals, chances },
    nameFeatures: name.features ?? {},
    valueFeatures: features,
    signs: {
      story: Number(squash(values.description?.value ?? '').includes(name.key)),
      ownSite: Number(hasOwnSite),
      address: Number(isAddressedBy(name, page.url)),
      labelledFacts: Math.min(labelled.size, 3),
    },
    fromProse: Object.values(values).filter(({ receipt }) => told.some((claim) => claim.receipt === receipt)).length,
  };
}
