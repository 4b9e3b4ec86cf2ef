import type { Ask, LearnedLayout } from '../../model/ai';
import type { Finding } from '../../model/finding';
import type { Reading, ReadRequest } from '../../model/reading';
import { outlineOf } from '../../page/outline';
import { attributeOf, contains, type Page } from '../../page/tree';
import { resolveLink } from '../../text/addresses';
import { ownPartOf } from '../company/own-part';
import { combine, keyOf, overlap } from './compare';
import { type Grounded, ground, valuesFrom, websiteFrom } from './grounding';
import { layoutFrom, readByLayouts } from './learned-layouts';
import { chunksOf, type Line, linesOf, showLines } from './lines';
import { askModel, type ModelResult, NOTHING_GROUNDED } from './question';
import { hasBackedName } from './reconcile';

const MAX_LINKS = 3;
const OTHER_COMPANY = "The model's answer was about another company than the page is.";

/** The text about the company, as far as it fits one prompt, and the links that may be its website. */
function companyLines(page: Page, local: Finding | undefined): Line[] {
  const named = page.nodes[local?.values.name?.receipt.node ?? -1];
  const title = named && contains(page.body, named) ? named : page.nodes.find(({ tag }) => tag === 'h1');
  const { isOwn } = ownPartOf(outlineOf(page), title);
  const links = page.anchors
    .filter((node) => isOwn(node))
    .map((node): Line => ({ node, text: attributeOf(node, 'href').trim(), attribute: 'href' }))
    .filter(({ text }) => text.length < 200 && websiteFrom(page, resolveLink(page, text)?.href ?? ''));
  const [text = []] = chunksOf(
    linesOf(page.body, (node) => node.textLength > 0 && !isOwn(node)).filter(({ node }) => isOwn(node)),
  );
  return [...text, ...links.slice(0, MAX_LINKS)];
}

/** Whether something besides the model says that the page is about this company. */
function isSubject(name: string, page: Page, local: Finding | undefined, { companyName }: ReadRequest): boolean {
  const names = [local?.values.name?.value, companyName];
  if (!local || !hasBackedName(local)) names.push(page.title, page.url.pathname.split('/').findLast(Boolean));
  return names.some((other) => other && overlap(other, name));
}

function findingFrom(claims: Grounded[], local: Finding | undefined): Finding | undefined {
  const values = valuesFrom(claims);
  const model: Finding = { method: 'ai-detail', values, signals: [] };
  if (!local) return values.name && model;
  if (!values.name || hasBackedName(local)) values.name = local.values.name;
  if (keyOf(local) === keyOf(model)) model.signals = local.signals;
  const combined = combine(model, local);
  // A name that the model did not give is not one that it agrees with.
  const isNamed = claims.some(({ field }) => field === 'name');
  return isNamed ? combined : { ...combined, signals: combined.signals.filter(({ name }) => name !== 'tiers-agree') };
}

async function recall(ask: Ask, url: string): Promise<LearnedLayout[]> {
  const reply = await ask({ kind: 'recall', url });
  return reply.ok && Array.isArray(reply.value) ? reply.value : [];
}

/** Reads an investor's page about one company: by what earlier pages taught where that is enough, else by the model. */
export async function readCompany(page: Page, reading: Reading, request: ReadRequest, ask: Ask): Promise<ModelResult> {
  const [local] = reading.findings;
  const url = page.url.href;
  const lines = companyLines(page, local);
  const isAboutIt = (claims: Grounded[]): boolean => {
    const name = claims.find(({ field }) => field === 'name');
    return !name || isSubject(name.value, page, local, request);
  };

  const taught = readByLayouts(page, lines, await recall(ask, url), local?.values ?? {});
  const learnt = taught && isAboutIt(taught) && findingFrom(taught, local);
  if (learnt) {
    return {
      findings: [learnt],
      dropped: 0,
      notes: ["Read without a call, as the model read the firm's other pages."],
    };
  }

  const reply = await askModel(ask, 'detail', showLines(lines));
  if ('cause' in reply) return { cause: reply.cause, dropped: 0, notes: [] };
  const grounded = reply.answer.facts.map((fact) => ground(page, fact, lines));
  const claims = grounded.flat();
  const dropped = grounded.filter((found) => found.length === 0).length;
  if (!isAboutIt(claims)) return { cause: OTHER_COMPANY, dropped, notes: [] };
  const finding = claims.length > 0 ? findingFrom(claims, local) : undefined;
  if (!finding) return { cause: NOTHING_GROUNDED, dropped, notes: [] };
  await ask({ kind: 'remember', layout: layoutFrom(url, lines, claims) });
  return { findings: [finding], dropped, notes: [] };
}
