import { FIELD_NAMES, type Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { Reading } from '../../model/reading';
import { isHeading } from '../../page/outline';
import { attributeOf, closest } from '../../page/tree';
import { resolveLink } from '../../text/addresses';
import { groupBy } from '../../text/grouping';
import { compatibleNames, domainMatch, nameKey, nameKeyOf } from '../../text/names';
import { squash } from '../../text/normalise';
import type { PageContext } from '../page-context';
import { correct, correctableCopy, noteAgreement, overwrite } from './corrections';
import { type Grounded, ground, valuesFrom, websiteFrom, withoutLabel } from './grounding';
import { type LearnedLayout, layoutFrom, readByLayouts } from './learned-layouts';
import { chunksOf, type Line, linesOf, quoted, showLines, showPage } from './lines';
import { askWithSample, type Dialogue, NOTHING_GROUNDED, recall, Unanswered } from './question';

const MAX_LINKS = 5;
const MAX_BYTES = 9000;
/** Of what stands above the first heading, only this many lines are no menu. */
const LINES_ABOVE = 12;
const OTHER_COMPANY = "The model's answer was about another company than the page is.";

/** The page's title, its text from about its first heading on, and the links that may be the company's website. */
function companyLines({ page }: PageContext, bytes: number): Line[] {
  const lines = linesOf(page.body);
  const start = Math.max(0, lines.findIndex(({ node }) => isHeading(node)) - LINES_ABOVE);
  const links = page.anchors
    .filter((node) => !closest(node, ({ tag }) => tag === 'footer' || tag === 'nav'))
    .map((node): Line => ({ node, text: attributeOf(node, 'href').trim(), attribute: 'href' }))
    .filter(({ text }) => text.length < 200 && websiteFrom(page, resolveLink(page, text)?.href ?? ''));
  const distinct = [...groupBy(links, ({ text }) => [text]).values()].flatMap((same) => same.slice(0, 1));
  const titles = page.nodes.filter(({ tag }) => tag === 'title').slice(0, 1);
  const title = titles.map((node) => ({ node, text: page.title.slice(0, 200) }));
  return [...title, ...(chunksOf(lines.slice(start), bytes)[0] ?? []), ...distinct.slice(0, MAX_LINKS)];
}

/** Whether a name stands where a page names its subject: in its title, address, a heading or a line of its own, or a link. */
function isSubject({ value, line }: Grounded, lines: Line[], { page, request }: PageContext, local?: Finding): boolean {
  const known = request.companyName;
  const headings = lines.filter(({ node }) => node.tag === 'h1' || (!known && isHeading(node))).map(({ text }) => text);
  const places = [page.title, page.url.pathname, local?.values.name?.value ?? '', ...headings];
  return (
    places.some((place) => squash(place).includes(nameKey(value))) ||
    (known
      ? compatibleNames(known, value)
      : withoutLabel(line.text) === value ||
        lines.some(
          ({ text, attribute }) => attribute === 'href' && domainMatch(value, resolveLink(page, text)?.hostname ?? ''),
        ))
  );
}

function findingFrom({ page }: PageContext, claims: Grounded[], wrong: Field[], local: Finding | undefined): Finding {
  const values = valuesFrom(claims);
  const [name, old] = [values.name ?? local?.values.name, local?.values.name?.value ?? ''];
  if (!name || claims.length + wrong.length === 0) throw new Unanswered(NOTHING_GROUNDED);
  const finding = correctableCopy(local ?? { method: 'ai-detail', values: {}, signals: [] }, 'ai-detail');
  for (const field of wrong) if (field !== 'name') correct(finding, field, undefined);
  if (nameKey(old) !== nameKey(name.value)) finding.signals = [];
  overwrite(finding, values);
  finding.values.detailUrl = { value: page.url.href.replace(/#.*/, ''), receipt: name.receipt };
  return finding;
}

/** Notes the model's agreement if the local tiers' name is in `named`: what it said of pages that it saw. */
function withAgreement(
  finding: Finding,
  local: Finding | undefined,
  named: { field: Field; quote: string }[],
): Finding {
  const isNamed = named.some(({ field, quote }) => field === 'name' && nameKey(quote) === nameKeyOf(finding));
  if (isNamed && local && nameKeyOf(local) === nameKeyOf(finding)) noteAgreement(finding);
  return finding;
}

/**
 * Reads an investor's page about one company: as the firm's other pages taught where that is enough, else by the model.
 * Undefined where the model takes it for a listing.
 */
export async function readCompanyWithModel(
  dialogue: Dialogue,
  context: PageContext,
  reading: Reading,
): Promise<Partial<Reading> | undefined> {
  const { page } = context;
  const local =
    reading.kind === 'company' ? reading.findings.find(({ method }) => method !== 'global-fallback-title') : undefined;
  const isAboutIt = (claims: Grounded[], lines: Line[]): boolean =>
    claims.every((claim) => claim.field !== 'name' || isSubject(claim, lines, context, local));

  const all = companyLines(context, MAX_BYTES);
  const layouts = await recall<LearnedLayout>(dialogue, 'layouts', page.url);
  const taught = readByLayouts(page, all, layouts, local?.values ?? {});
  if (taught && isAboutIt(taught, all)) {
    dialogue.notes.push("Read without a call, as the model read the firm's other pages.");
    const said = layouts.flatMap(({ lines }) => lines.flatMap(({ gave }) => gave));
    return { kind: 'company', findings: [withAgreement(findingFrom(context, taught, [], local), local, said)] };
  }

  const read = FIELD_NAMES.flatMap((field) => {
    const { value, receipt } = local?.values[field] ?? {};
    const isUnseen = receipt?.attribute === 'content' || receipt?.pointer !== undefined;
    return value && field !== 'detailUrl' ? `${field}=${quoted(value, 120)}${isUnseen ? '(metadata)' : ''}` : [];
  });
  const { answer, sample } = await askWithSample(dialogue, 'detail', (scale) => {
    const lines = companyLines(context, MAX_BYTES * scale);
    return {
      lines,
      text: `${showPage(page)}\nThe scraper reads: ${read.join(' ') || 'nothing'}\n\n${showLines(lines)}`,
    };
  });
  if (answer.page === 'portfolio') return undefined;
  if (answer.page === 'other') {
    dialogue.setAside = reading.findings;
    return { findings: [] };
  }
  const grounded = answer.facts
    .filter(({ field }) => field !== 'detailUrl')
    .map((fact) => ground(page, fact, sample.lines));
  const claims = grounded.flat();
  dialogue.dropped += grounded.filter((found) => found.length === 0).length;
  if (!isAboutIt(claims, sample.lines)) throw new Unanswered(OTHER_COMPANY);
  const finding = withAgreement(findingFrom(context, claims, answer.wrong, local), local, claims);
  const value = layoutFrom(all, claims, answer.wrong);
  await dialogue.ask({ kind: 'remember', topic: 'layouts', url: page.url.href, id: page.url.pathname, value });
  if (!local) dialogue.setAside = reading.findings.filter((other) => nameKeyOf(other) !== nameKeyOf(finding));
  return { kind: 'company', findings: [finding], nextPages: [], companyLinks: [], signs: [], needsRender: undefined };
}
