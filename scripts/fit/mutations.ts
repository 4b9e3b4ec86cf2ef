import { subjectOfHeading } from '../../lib/extraction/lists/subjects';
import type { Labels } from '../evaluate/labels';

/** A parsed page with its labels. */
export interface LabelledDocument {
  document: Document;
  labels: Labels;
}

const NOT_THE_PORTFOLIO = ['people', 'articles', 'other organisations'];
const MOST_GRAFTS = 4;
const DECOYS = 16;
const DECOY_HEADINGS = ['Our partners', 'Co-investors', 'Our clients', 'Supported by'];

/** A page's menus, and its sections on the team, the press and partners, less any that names a portfolio company. */
function clutterOf({ document, labels }: LabelledDocument): Element[] {
  const sections = [...document.querySelectorAll('h1, h2')]
    .filter(({ textContent }) => NOT_THE_PORTFOLIO.includes(subjectOfHeading(textContent ?? '') ?? ''))
    .flatMap((heading) => heading.closest('section, main') ?? []);
  return [...sections, ...document.querySelectorAll('nav, footer')]
    .filter(({ outerHTML }) => !labels.companies.some(({ name }) => outerHTML.includes(name)))
    .slice(0, MOST_GRAFTS);
}

/** Each changes a page in place, and its labels with it. `donor` is another investor's page. */
export const MUTATIONS = {
  'no classes'({ document }) {
    // Webflow's classes say what is switched off, so without them the labels would not hold.
    for (const element of document.body.querySelectorAll('[class]:not([class*="w-condition"], [class*="w-dyn-"])')) {
      element.removeAttribute('class');
    }
  },
  'no links'({ document, labels }) {
    for (const link of document.querySelectorAll('a[href]'))
      if (!link.closest('nav, header, footer')) link.removeAttribute('href');
    labels.companies = labels.companies
      .filter(({ nameFrom }) => nameFrom !== 'url')
      .map((company) => ({ ...company, website: undefined, detailUrl: undefined }));
  },
  'no captions'({ document }) {
    for (const element of document.body.querySelectorAll('[alt], [title], [aria-label]'))
      for (const attribute of ['alt', 'title', 'aria-label']) element.removeAttribute(attribute);
  },
  'no headings'({ document, labels }) {
    for (const heading of document.querySelectorAll('h1, h2')) {
      if (!labels.companies.some(({ name }) => heading.textContent?.toLowerCase().includes(name.toLowerCase())))
        heading.remove();
    }
  },
  /** Nothing but its address and its content says whose site it is. */
  anonymous({ document, labels }) {
    const url = new URL(labels.url);
    const host = url.hostname.replace(/^www\./, '');
    for (const element of document.querySelectorAll('title, meta, footer')) element.remove();
    for (const link of document.querySelectorAll('[href]'))
      link.setAttribute('href', link.getAttribute('href')?.replace(host, 'unnamed.example') ?? '');
    labels.url = url.href.replace(host, 'unnamed.example');
  },
  /** Another investor's companies stand under a heading that says they are not this one's. */
  decoy({ document, labels }, donor) {
    const others = donor.labels.companies.filter(({ name }) => !labels.companies.some((own) => own.name === name));
    const logos = others.slice(0, DECOYS).map(({ name, website }) => {
      const link = Object.assign(document.createElement('a'), website && { href: website });
      link.append(Object.assign(document.createElement('img'), { alt: name }));
      return link.outerHTML;
    });
    const markup = `<section><h2>${DECOY_HEADINGS[others.length % DECOY_HEADINGS.length]}</h2><div>${logos.join('')}</div></section>`;
    (document.querySelector('main') ?? document.body).insertAdjacentHTML('beforeend', markup);
  },
  grafted({ document, labels }, donor) {
    const [from, to] = [donor.labels.url, labels.url].map((url) => new URL(url).hostname.replace(/^www\./, ''));
    const markup = clutterOf(donor).map(({ outerHTML }) => outerHTML.replaceAll(from ?? '', to ?? ''));
    (document.querySelector('main') ?? document.body).insertAdjacentHTML('beforeend', markup.join(''));
  },
} satisfies Record<string, (page: LabelledDocument, donor: LabelledDocument) => void>;

export type Mutation = keyof typeof MUTATIONS;
