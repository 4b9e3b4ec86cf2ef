import { metadataOf } from '../../discovery/classify/metadata';
import { bareSection } from '../../discovery/classify/sections';
import { isHeading } from '../../page/outline';
import { attributeOf, closest, type Page, type PageNode, receiptAt, textOf } from '../../page/tree';
import { isThirdPartyHost, siteLabel } from '../../text/hosts';
import { keySimilarity, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import { wordsOf } from '../../vocabulary/words';
import type { Cell } from '../columns/card';
import { subjectOfHeading } from '../lists/subjects';
import { type InvestorKeys, namesInvestor } from '../names/investor';
import type { RowName } from '../names/name-rows';
import type { NameSourceKind } from '../names/sources';
import { isSentence, nameFromCaption, openingName, printedName } from '../names/tidy';

interface Spelling {
  name: string;
  from: NameSourceKind;
  cell: Cell;
  /** How much its place on the page speaks for it. */
  prominence: number;
}

const MAX_SPELLINGS = 60;

function spellingsOn(page: Page, sites: string[]): Spelling[] {
  const spellings: Spelling[] = [];
  const add = (
    name: string | undefined,
    from: NameSourceKind,
    node: PageNode,
    prominence: number,
    attribute?: string,
  ): void => {
    if (
      !name ||
      isSentence(name) ||
      bareSection(wordsOf(name)) ||
      (name.split(' ').length <= 2 && subjectOfHeading(name) === 'portfolio' && !/ventures|holdings/i.test(name))
    )
      return;
    const text = attribute ? attributeOf(node, attribute) : name;
    spellings.push({
      name,
      from,
      prominence,
      cell: { kind: 'text', place: 'name', text, node, receipt: receiptAt(node, text, attribute) },
    });
  };
  for (let id = page.body.id; id <= page.body.end && spellings.length < MAX_SPELLINGS; id++) {
    const node = page.nodes[id];
    if (!node) break;
    if (node.tag === 'nav' || node.tag === 'footer') id = node.end;
    else if (node.tag === 'img') add(nameFromCaption(attributeOf(node, 'alt'), new Set()), 'caption', node, 0, 'alt');
    else if (isHeading(node)) {
      const text = textOf(node).replace(/^(?:about|over|über|à propos de|(?:jobs|careers) at)\s/i, '');
      add(printedName(text.split(/\s[-–—|]\s|: /)[0] ?? ''), 'text', node, node.tag === 'h1' ? 1 : 0.4);
      if (text.length > 25) add(openingName(text), 'description', node, 0);
    } else if (
      node.textLength > 1 &&
      node.textLength < 30 &&
      node.children.length === 0 &&
      sites.includes(squash(textOf(node)))
    )
      add(printedName(textOf(node)), 'text', node, 0);
    else if (node.textLength > 60 && (node.tag === 'p' || node.children.length === 0))
      add(openingName(textOf(node)), 'description', node, 0);
  }
  const title = page.nodes.find((node) => node.tag === 'title');
  if (title) for (const part of metadataOf(page).titleParts) add(printedName(part), 'text', title, 0.1);
  return spellings;
}

/** The name on a company page that its address, title and outward links bear out best. */
export function companyNameOf(page: Page, investor: InvestorKeys, expected = ''): RowName | undefined {
  const slugs = page.url.pathname
    .replace(/\.\w+$/, '')
    .split('/')
    .slice(-3)
    .map(squash);
  const sites = page.anchors.flatMap((anchor) => {
    const host = /^https?:\/\/([^/?#]+)/.exec(attributeOf(anchor, 'href'))?.[1];
    return host && !isThirdPartyHost(host) && !closest(anchor, (node) => node.tag === 'footer')
      ? squash(siteLabel(host))
      : [];
  });
  const spellings = spellingsOn(page, sites).filter(({ name }) => !namesInvestor(investor, name));
  const best = (keys: string[], key: string): number => Math.max(0, ...keys.map((other) => keySimilarity(other, key)));

  const rated = spellings.map((spelling) => {
    const key = nameKey(spelling.name);
    const said = (test: (other: Spelling) => boolean): string[] =>
      spellings.filter((other) => other !== spelling && test(other)).map((other) => nameKey(other.name));
    const backing: [NameSourceKind, number][] = [
      ['slug', best(slugs, key)],
      ['domain', best(sites, key)],
      [
        'text',
        best(
          said(
            (other) =>
              other.from === 'text' && (other.cell.node?.tag === 'title') !== (spelling.cell.node?.tag === 'title'),
          ),
          key,
        ),
      ],
      [
        'description',
        best(
          said((other) => other.from === 'description'),
          key,
        ),
      ],
    ];
    const backed = backing.reduce((sum, [, amount]) => sum + amount ** 2, 0) + 2 * best([nameKey(expected)], key) ** 2;
    const backedBy = backing.flatMap(([kind, amount]) => (amount > 0.5 && kind !== spelling.from ? kind : []));
    return { ...spelling, key, backedBy, score: backed + spelling.prominence };
  });
  const [winner] = rated.sort((a, b) => b.score - a.score);
  if (!winner || winner.score < 1) return undefined;
  const { name, key, cell, from, backedBy } = winner;
  return { name, key, cell, from, backedBy, contradicted: false, sureColumn: backedBy.length >= 2 };
}
