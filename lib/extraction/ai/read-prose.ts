import type { Answer, Ask } from '../../model/ai';
import type { Finding, Signal } from '../../model/finding';
import { isHeading } from '../../page/outline';
import { attributeOf, closest, contains, type Page, receiptAt, textOf } from '../../page/tree';
import { resolveLink } from '../../text/addresses';
import { sameSite } from '../../text/hosts';
import { domainMatch, nameKey } from '../../text/names';
import { keyOf } from './compare';
import { type Grounded, ground, valuesFrom, websiteFrom } from './grounding';
import { chunksOf, type Line, linesOf, showLines } from './lines';
import { askModel } from './question';

/** Text beyond this is no portfolio in prose, and would cost more than it could give. */
const MAX_CHUNKS = 24;
const MAX_HALVINGS = 3;

export interface ProseReading {
  rows: Finding[];
  dropped: number;
  /** Why some of the page went unread. */
  cause?: string;
}

/** The link that the name is written on. Code reads it, so that no prompt pays for addresses. */
function linkOn(page: Page, { line, value }: Grounded): Finding['values'] {
  const anchor =
    closest(line.node, ({ tag }) => tag === 'a') ??
    page.anchors.find((inner) => contains(line.node, inner) && nameKey(textOf(inner)) === nameKey(value));
  const href = anchor ? attributeOf(anchor, 'href') : '';
  const url = resolveLink(page, href);
  if (!anchor || !url || url.href === page.url.href) return {};
  const receipt = receiptAt(anchor, href, 'href');
  if (sameSite(url, page.url)) return { detailUrl: { value: url.href, receipt } };
  const website = websiteFrom(page, url.href);
  return website ? { website: { value: website, receipt } } : {};
}

/** A company's facts stand between its name and the next company's, or in the heading above. */
function linesAbout(lines: Line[], start: number, starts: number[]): Line[] {
  const end = Math.min(lines.length, ...starts.filter((other) => other > start));
  const heading = lines.findLast((line, index) => index < start && isHeading(line.node) && !starts.includes(index));
  return [...lines.slice(start, end), ...(heading ? [heading] : [])];
}

function nameSignalsOf(name: string, website: string | undefined): Signal[] {
  if (!website) return [{ name: 'single-witness' }];
  const url = new URL(website);
  return domainMatch(name, url.hostname)
    ? [{ name: 'witnesses-agree', detail: 'text, domain' }]
    : [{ name: 'single-witness' }, { name: 'website-unlike-name', detail: url.hostname }];
}

function groundCompanies(page: Page, { companies }: Answer<'prose'>, lines: Line[], reading: ProseReading): void {
  const named = companies.flatMap(({ name: value, node, facts }) => {
    const [name] = ground(page, { field: 'name', value, node }, lines);
    if (!name) reading.dropped += 1 + facts.length;
    return name ? [{ name, facts, start: lines.indexOf(name.line) }] : [];
  });
  const starts = named.map(({ start }) => start);
  for (const { name, facts, start } of named) {
    const own = linesAbout(lines, start, starts);
    const claims = facts.map((fact) => ground(page, fact, own));
    reading.dropped += claims.filter((found) => found.length === 0).length;
    const values = { ...valuesFrom([name, ...claims.flat()]), ...linkOn(page, name) };
    reading.rows.push({ method: 'ai-listing', values, signals: nameSignalsOf(name.value, values.website?.value) });
  }
}

/** Reads a listing that has no regular list, chunk by chunk. A chunk that is too long for the model is halved. */
export async function readProse(page: Page, ask: Ask): Promise<ProseReading> {
  const reading: ProseReading = { rows: [], dropped: 0 };

  async function read(lines: Line[], halvings: number): Promise<void> {
    const reply = await askModel(ask, 'prose', showLines(lines));
    if ('answer' in reply) return groundCompanies(page, reply.answer, lines, reading);
    if (!reply.tooLong || lines.length === 1 || halvings === MAX_HALVINGS) reading.cause = reply.cause;
    const middle = Math.ceil(lines.length / 2);
    for (const half of [lines.slice(0, middle), lines.slice(middle)]) {
      if (!reading.cause) await read(half, halvings + 1);
    }
  }

  const chunks = chunksOf(linesOf(page.body));
  for (const chunk of chunks.slice(0, MAX_CHUNKS)) {
    if (!reading.cause) await read(chunk, 0);
  }
  if (chunks.length > MAX_CHUNKS) reading.cause ??= 'The page is very long, so the model read only its first part.';

  const byName = new Map<string, Finding>();
  for (const row of reading.rows) {
    byName.set(keyOf(row), { ...row, values: { ...row.values, ...byName.get(keyOf(row))?.values } });
  }
  return { ...reading, rows: [...byName.values()] };
}
