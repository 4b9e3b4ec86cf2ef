import { readLocally } from '../../lib/extraction/chain';
import type { List } from '../../lib/extraction/lists/list';
import { featuresOf, NAME_MODEL, nameOptions } from '../../lib/extraction/names/features';
import { sourcesToRead } from '../../lib/extraction/names/name-rows';
import { sampleForNaming } from '../../lib/extraction/names/sources';
import { pageContextOf } from '../../lib/extraction/page-context';
import { atOnce } from '../../lib/extraction/steps';
import { shareOf } from '../../lib/text/grouping';
import { keySimilarity, nameKey } from '../../lib/text/names';
import type { Labels } from '../evaluate/labels';
import type { Example, Judgement } from './judgement';
import { candidateLists } from './lists';

const keysOf = (companies: Labels['companies']): string[] =>
  companies.flatMap(({ name, aliases = [] }) => [name, ...aliases].map(nameKey));

function examplesIn(list: List, { companies }: Labels): Example[] {
  const spelled = new Set(keysOf(companies));
  // Where the page never spells a name, the label is a guess too, and a like one is as good.
  const guessed = keysOf(companies.filter(({ nameFrom }) => nameFrom === 'url' || nameFrom === 'filename'));
  const sampled = list.sample().names;
  const { grid, links } = list.whole();
  const rows = atOnce(
    nameOptions(atOnce(sourcesToRead(grid, links, grid === list.sample().grid ? {} : { sampled })), grid.size),
  );
  return sampleForNaming(rows).flatMap((options, row) => {
    const isSpelled = options.some(({ key }) => spelled.has(key));
    return options.map((option) => ({
      features: featuresOf(option),
      right: isSpelled ? spelled.has(option.key) : guessed.some((guess) => keySimilarity(guess, option.key) > 0.5),
      // A row without a right name is often no company, which is another judgement's matter.
      weight: isSpelled || guessed.length > 0 ? 1 : 0.3,
      choice: `${list.key} ${row}`,
      note: `"${option.candidates[0].name}" (${option.candidates.map(({ source }) => source.kind).join(', ')})`,
    }));
  });
}

/** Which of a row's texts is the company's name. */
export const name: Judgement = {
  file: 'lib/extraction/names/name.weights.json',
  model: NAME_MODEL,
  prior: {
    bias: -1,
    isPlainSum: true,
    weights: {
      ...{ text: 1, caption: 2, description: 1.5, slug: 1.5, domain: 1.5, file: 1 },
      ...{ textBacked: 3, textLinked: 2, captionBacked: 2, descriptionBacked: 2, slugBacked: 1, fileBacked: 1 },
      ...{ textGaps: -1.5, captionGaps: -0.5, descriptionGaps: -1.5, fileGaps: -0.5 },
      ...{ textRepeats: -2, captionRepeats: -2, descriptionRepeats: -2, slugRepeats: -2, fileRepeats: -2 },
      ...{ labelled: 4, markedName: 1.2, markedOther: -1, heading: 1, firstText: 1, unreadable: -2.5 },
      ...{ sentences: -3, tags: -3, people: -4, industries: -3, domains: -1.5, captionsAreFiles: -1 },
      ...{
        agreed: 0.5,
        fileShorter: 1,
        fileLonger: -1,
        domainLonger: -0.5,
        textLonger: 0.5,
        rivalAgreed: -1.5,
        longerThanAgreed: -0.5,
      },
      ...{ textDiffers: -4, captionDiffers: -3, descriptionDiffers: -2 },
      ...{ textLeads: 2, textLeadsElsewhere: -2, captionLeads: 1, captionLeadsElsewhere: -1 },
      ...{ textUnlikeLinks: -1, captionUnlikeLinks: -1, descriptionUnlikeLinks: -2, fileUnlikeLinks: -2 },
      ...{
        printedDomain: -1.5,
        domainOfLogo: -8,
        domainOfOther: -3,
        wordy: -0.3,
        sentence: -1,
        number: -1,
        tag: -1,
        person: -0.5,
      },
    },
  },
  mutations: ['no classes', 'no links', 'no captions'],
  async examples(page, labels) {
    if (labels.kind !== 'listing') return [];

    const known = new Set(keysOf(labels.companies));
    const holdsCompanies = (list: List): boolean => {
      const { grid, links } = list.sample();
      const rows = atOnce(nameOptions(atOnce(sourcesToRead(grid, links, {})), grid.size));
      return shareOf(rows, (options) => options.some(({ key }) => known.has(key))) > 0.6;
    };

    const { listKeys } = (await readLocally(page, { force: true }, async () => {})).structure;
    return candidateLists(pageContextOf(page, {}))
      .filter((list) => listKeys.includes(list.key) && holdsCompanies(list))
      .flatMap((list) => examplesIn(list, labels));
  },
};
