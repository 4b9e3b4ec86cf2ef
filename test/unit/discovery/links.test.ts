import { describe, expect, test } from 'vitest';
import { cleanWebsite, resolveLink } from '../../../lib/text/addresses';
import { isThirdPartyHost, sameSite, siteLabel } from '../../../lib/text/hosts';
import { pageOf } from './pages';

describe('hosts', () => {
  test.each([
    ['app.acme.co.uk', 'acme'],
    ['acme.webflow.io', 'acme'],
    ['WWW.Acme.com.', 'acme'],
    ['www.webflow.io', 'webflow'],
    ['get.acme.co', 'acme'],
    ['localhost', 'localhost'],
    ['127.0.0.1', '127.0.0.1'],
  ])('the label of %s is %s', (host, label) => expect(siteLabel(host)).toBe(label));

  test('subdomains share a site, customers of one host do not', () => {
    expect(sameSite('https://www.acme.com', 'https://jobs.acme.com')).toBe(true);
    expect(sameSite('https://acme.co.uk', 'https://brill.co.uk')).toBe(false);
    expect(sameSite('https://acme.github.io', 'https://brill.github.io')).toBe(false);
  });

  test.each(['de.linkedin.com', 'www.google.co.uk', 'en.wikipedia.org', 'jobs.lever.co', 'www.wordpress.com'])(
    '%s is a third party',
    (host) => expect(isThirdPartyHost(host)).toBe(true),
  );
  test.each(['acme.com', 'acmex.com', 'acme.wordpress.com', 'google.acme.com'])('%s is not', (host) =>
    expect(isThirdPartyHost(host)).toBe(false),
  );
});

describe('links', () => {
  const page = pageOf('<base href="/en/"><p>x</p>');

  test.each([
    ['acme', 'https://www.larkspur.example/en/acme'],
    ['acme.html', 'https://www.larkspur.example/en/acme.html'],
    [' www.acme.com ', 'https://www.acme.com/'],
    ['acme.io/about', 'https://acme.io/about'],
    ['//acme.io', 'https://acme.io/'],
    ['http://https://acme.io', 'https://acme.io/'],
    ['https//acme.io%20', 'https://acme.io/'],
    ['#', undefined],
    ['#team', undefined],
    ['JavaScript:void(0)', undefined],
    ['mailto:hi@acme.io', undefined],
    ['http://', undefined],
  ])('%s resolves to %s', (href, url) => expect(resolveLink(page, href)?.href).toBe(url));

  test.each([
    ['https://acme.io/?utm_source=larkspur&ref=x#top', 'https://acme.io/'],
    ['https://acme.io/p?id=7&gclid=1', 'https://acme.io/p?id=7'],
    ['https://larkspur.example/leaving?url=https%3A%2F%2Facme.io%2F%3Futm_medium%3Dx', 'https://acme.io/'],
    ['https://web.archive.org/web/2019/http://acme.io/', 'http://acme.io/'],
    ['https://social.example/share?url=https://acme.io', 'https://social.example/share?url=https://acme.io'],
  ])('%s is cleaned to %s', (link, url) => expect(cleanWebsite(new URL(link)).href).toBe(url));
});
