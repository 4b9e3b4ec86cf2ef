import type { FictionalCompany } from './companies';

export const namesOf = (companies: FictionalCompany[]): string[] => companies.map(({ name }) => name).sort();

export const cardsOf = (companies: FictionalCompany[]): string =>
  companies
    .map(
      ({ name, description, website }) =>
        `<li class="card"><h3>${name}</h3><p>${description}</p><a href="${website}">Visit website</a></li>`,
    )
    .join('');

/** A page of a fictional investor, with `main` as its content. */
export const firmPage = (title: string, main: string, nav = ''): string =>
  `<!doctype html><html lang="en"><head><title>${title} | Larkfield Ventures</title></head><body>
<header><nav><a href="/">Larkfield Ventures</a>${nav}</nav></header><main><h1>${title}</h1>${main}</main>
<footer>Larkfield Ventures is a venture capital firm that invests in early-stage founders.</footer></body></html>`;

export const listingOf = (companies: FictionalCompany[], after = ''): string =>
  firmPage('Our portfolio', `<ul id="list">${cardsOf(companies)}</ul>${after}`);
