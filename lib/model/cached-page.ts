/** What a fetch of `url` gave. The payload is not kept twice: `checksum` names the evidence that holds it. */
export interface CachedPage {
  url: string;
  /** Where redirects led. */
  finalUrl: string;
  fetchedAt: number;
  status: number;
  contentType: string;
  etag?: string;
  lastModified?: string;
  /** Absent where the page gave nothing to store. */
  checksum?: string;
  /** The evidence is the page as a window showed it. */
  rendered?: boolean;
  /** The rules, for a robots.txt. */
  text?: string;
}
