import type { FictionalCompany } from './companies';
import type { Respond } from './web';

const HEADERS = ['Company', 'Description', 'Sector', 'Location', 'Stage', 'Year invested', 'Status'];

function row({
  name,
  website,
  description,
  industry,
  location,
  stage,
  investmentYear,
  status,
}: FictionalCompany): string {
  const cells = [
    `<a href="${website}">${name}</a>`,
    description,
    industry,
    location,
    stage,
    investmentYear,
    status === 'exited' ? 'Exited' : 'Active',
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
}

/** "`word` Ventures", whose one page, `word.example/portfolio`, states every fact that the filters use. */
export const tabledSite =
  (word: string, companies: FictionalCompany[]): Respond =>
  ({ host, pathname }) =>
    host === `${word.toLowerCase()}.example` && pathname === '/portfolio'
      ? `<!doctype html><html lang="en"><meta charset="utf-8"><title>Portfolio | ${word} Ventures</title>
<meta property="og:site_name" content="${word} Ventures"><main><h1>Our portfolio</h1>
<table><thead><tr>${HEADERS.map((header) => `<th>${header}</th>`).join('')}</tr></thead>
<tbody>${companies.map(row).join('\n')}</tbody></table></main><footer>© ${word} Ventures, a venture capital firm</footer>`
      : undefined;
