import { indexPage } from '../../lib/page/tree';
import type { SentPage } from '../evaluate/browser';
import { openSent } from '../evaluate/open-page';
import type { Example } from './judgement';
import { JUDGEMENTS, useModels } from './judgements';
import { MUTATIONS, type Mutation } from './mutations';

/** A judgement's examples from a page as it is, or after a mutation. */
export interface PageExamples {
  mutation?: Mutation;
  examples: Example[];
}

async function examplesOf(name: string, page: SentPage, donor: SentPage): Promise<PageExamples[]> {
  const judgement = JUDGEMENTS[name];
  if (!judgement) return [];
  const open = async (sent: SentPage) => ({ document: await openSent(sent), labels: { ...sent.labels } });
  const found: PageExamples[] = [];
  for (const mutation of [undefined, ...judgement.mutations]) {
    const copy = await open(page);
    if (mutation) MUTATIONS[mutation](copy, mutation === 'grafted' || mutation === 'decoy' ? await open(donor) : copy);
    found.push({
      mutation,
      examples: await judgement.examples(indexPage(copy.document, copy.labels.url), copy.labels),
    });
  }
  return found;
}

const fitting = {
  examplesOf,
  useModels,
  judgements: () => Object.entries(JUDGEMENTS).map(([name, { file, prior }]) => ({ name, file, prior })),
};

declare global {
  interface Window {
    fitting: typeof fitting;
  }
}

window.fitting = fitting;
