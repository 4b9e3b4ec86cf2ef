export const ALL_SITES = ['http://*/*', 'https://*/*'];

const IP_ADDRESS = /^[\d.]+$|^\[/;

/** Match patterns for these addresses' hosts, with and without `www.`, since sites redirect between the forms. */
export function originsOf(urls: string[]): string[] {
  const hosts = new Set(urls.map((url) => new URL(url).hostname.replace(/^www\./, '')));
  return [...hosts]
    .map((host) => (IP_ADDRESS.test(host) ? host : `*.${host}`))
    .flatMap((host) => [`http://${host}/*`, `https://${host}/*`]);
}
