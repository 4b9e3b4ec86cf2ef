import ipaddr from 'ipaddr.js';

const LOCAL_NAME = /^[^.]*$|\.(?:localhost|local|localdomain|internal|intranet|lan|home|corp|home\.arpa)$/;

/** Whether the host is this machine or on a private network, as far as its name tells. */
export function isPrivate({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$|\.$/g, '');
  return ipaddr.isValid(host) ? ipaddr.process(host).range() !== 'unicast' : LOCAL_NAME.test(host);
}

/** Whether a link or redirect from the page at `from` may be followed: only on the web, and never inwards. */
export function mayFollow(from: string, to: string): boolean {
  if (!URL.canParse(to)) return false;
  const target = new URL(to);
  if (!/^https?:$/.test(target.protocol) || target.username || target.password) return false;
  return !isPrivate(target) || isPrivate(new URL(from));
}
