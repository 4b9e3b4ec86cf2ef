import type { Finding } from '../../model/finding';
import { attributeOf, type Page, type PageNode, receiptAt, textOf } from '../../page/tree';
import { nameKey } from '../../text/names';
import { cleanText, squash } from '../../text/normalise';
import { PRIORITY } from '../columns/labeller';
import { chooseValues, claimsOf } from '../columns/values';
import { factsInProse } from '../fields/prose';
import { readTopic } from '../fields/read-topic';
import { readCompanyData } from './read-facts';

/** A company's home page quotes its customers' CEOs and tells of what it bought, so only these are taken from prose. */
const TRUSTED_IN_PROSE = new Set(['foundedYear', 'location']);
const ABOUT_THE_COMPANY = new Set(['description', 'industry', 'location', 'ceo', 'founders', 'foundedYear']);

const metaNamed = (page: Page, pattern: RegExp): PageNode | undefined =>
  page.nodes.find(
    (node) => node.tag === 'meta' && pattern.test(attributeOf(node, 'name') || attributeOf(node, 'property')),
  );

/** Reads a company's own home page. Nothing where the page does not carry the name, as after a sale or a lapsed domain. */
export function readOwnSite(page: Page, name: string): Finding | undefined {
  const key = nameKey(name);
  const siteName = metaNamed(page, /^og:site_name$/);
  const places: [PageNode, string, string?][] = [
    ...page.nodes.filter((node) => node.tag === 'title').map((node): [PageNode, string] => [node, page.title]),
    ...(siteName ? [[siteName, attributeOf(siteName, 'content'), 'content'] as [PageNode, string, string]] : []),
    ...page.nodes.filter((node) => node.tag === 'h1').map((node): [PageNode, string] => [node, textOf(node)]),
  ];
  const naming = key ? places.find(([, text]) => squash(text).includes(key)) : undefined;
  if (!naming) return undefined;

  const meta = metaNamed(page, /^(?:og:)?description$/i);
  const summary = meta ? cleanText(attributeOf(meta, 'content')) : '';
  const sentences = page.nodes.filter(
    (node) => node.tag === 'p' && node.textLength < 600 && squash(textOf(node)).includes(key),
  );
  const claims = [
    ...readCompanyData(page, key).claims,
    ...(meta
      ? claimsOf(readTopic('description', summary), receiptAt(meta, summary, 'content'), PRIORITY.labelled)
      : []),
    ...sentences.flatMap((node) =>
      claimsOf(
        factsInProse(textOf(node)).filter(({ field }) => TRUSTED_IN_PROSE.has(field)),
        receiptAt(node, textOf(node)),
        PRIORITY.inferred,
      ),
    ),
  ];
  const { values } = chooseValues(claims.filter(({ field }) => ABOUT_THE_COMPANY.has(field)));
  const receipt = receiptAt(...naming);
  return {
    method: 'harvested-external',
    values: { ...values, name: { value: name, receipt }, website: { value: page.url.href, receipt } },
    signals: [],
  };
}
