import type { ComponentChildren } from 'preact';
import { shortUrl } from './wording';

/** Opens an address from a page in a new tab. Anything but http(s) stays text. */
export function ExternalLink({ url, children = shortUrl(url) }: { url: string; children?: ComponentChildren }) {
  if (!/^https?:\/\//i.test(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noreferrer" title={url}>
      {children}
    </a>
  );
}
