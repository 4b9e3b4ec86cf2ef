import { sectionAt } from '../../discovery/addresses';
import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import { squash } from '../../model/text';
import { closest, type PageNode } from '../../page/tree';
import { titledPeople } from '../fields/facts';
import { isOnlyIndustry } from '../fields/industries';
import { factsInRound } from '../fields/prose';
import { readTag, readTopic } from '../fields/read-topic';
import { cardOf } from '../grid/card';
import { cellsOf, isHiddenBadge } from '../grid/cells';
import { isNamedAfter } from '../grid/company-links';
import { findingOf } from '../grid/finding';
import { type Column, gridOf } from '../grid/grid';
import { SURE } from '../grid/labeller';
import { pairLabels } from '../grid/labels';
import { linksOf, type RowLink } from '../grid/row-links';
import { type Claim, claimsOf } from '../grid/values';
import type { Inquiry } from '../inquiry';

import { readStory } from '../markdown/read-story';

import type { RowName } from '../naming/names';
import { companyNameOf } from './company-name';
import { ownPartOf } from './own-part';
import { readCompanyData } from './read-data';

export interface CompanyPage {
  finding: Finding;
  /** The weight of the signs that the page is one company's profile: its own site, a borne-out name, labelled facts. */
  signs: number;
  /** How many values the markdown tier added. */
  fromProse: number;
}

/** Unlabelled tags count only this many cells from the name. */
const NEAR_THE_NAME = 12;
const STATED_IN_PROSE: Field[] = [
  'description',
  'ceo',
  'founders',
  'role',
  'investmentYear',
  'foundedYear',
  'location',
];

function claimsInColumn({ filled: [cell], label, hint, kind }: Column, isNear: boolean): Claim[] {
  if (!cell || kind !== 'text' || isHiddenBadge(cell)) return [];
  if (label?.topic) return claimsOf(readTopic(label.topic, cell.text), cell.receipt, SURE.labelled);
  if (cell.text.length > 60) return [];
  const hinted =
    hint && hint !== 'description' && hint !== 'investmentYear' && hint !== 'role' && isNear
      ? readTopic(hint, cell.text)
      : [];
  const isTrade = isNear && hint !== 'name' && cell.text.split(/[,/]/).every(isOnlyIndustry);
  const tags = isNear
    ? [...(isTrade ? readTopic('industry', cell.text) : []), ...readTag(cell.text), ...factsInRound(cell.text)]
    : [];
  return claimsOf([...tags, ...hinted, ...titledPeople(cell.text)], cell.receipt, SURE.typed);
}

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

/** Reads the investor's page about one company: embedded data and label–value pairs, then its prose. `others` are cards of other companies. */
export function readCompany(
  { page, outline, request, firm, findArticle }: Inquiry,
  others: PageNode[],
): CompanyPage | undefined {
  const name = companyNameOf(page, firm, request.companyName);
  if (!name) return undefined;
  const inBody = closest(name.cell.node, (node) => node === page.body) && name.cell.node;
  const title = inBody || page.nodes.find((node) => node.tag === 'h1');
  const own = ownPartOf(outline, title, others);
  const cells = pairLabels(cellsOf(cardOf(own.root), own.outline, Infinity));
  const grid = gridOf([cells]);
  const texts = cells.filter((cell) => cell.kind === 'text');
  const nameAt = texts.findIndex((cell) => (cell.node?.id ?? 0) >= (title?.id ?? 0));
  const near = new Set(texts.slice(Math.max(0, nameAt - 3), nameAt + NEAR_THE_NAME));

  const data = readCompanyData(page, name.key);
  const stated = [
    ...grid.columns.flatMap((column) =>
      claimsInColumn(
        column,
        column.filled.some((cell) => near.has(cell)),
      ),
    ),
    ...data.claims,
  ];
  const isLeft = STATED_IN_PROSE.some((field) => !stated.some((claim) => claim.field === field));
  const told = isLeft ? readStory(page, own.root, own.isOwn, name.name, findArticle) : [];
  const outward = [...linksOf(grid, page).flat(), ...data.links].filter((link) => link.leads !== 'own');
  // A company page links to customers and the press too, so a site must be named after it, called its website, or alone.
  const sites = outward.filter((link) => link.leads === 'site');
  const isOnlySite = (link: RowLink): boolean =>
    sites.every((other) => other.identity === link.identity) &&
    link.url.pathname.length < 8 &&
    (link.cell.node?.parent?.textLength ?? 0) < 80;
  const links = outward.filter((link) => link.calledWebsite || isNamedAfter(link.url, name.name) || isOnlySite(link));
  const { values, signals } = findingOf(name, [...stated, ...told], links, firm);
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
