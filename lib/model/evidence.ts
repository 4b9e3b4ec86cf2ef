/** A payload as it was retrieved. */
export interface Evidence {
  /** SHA-256 of the bytes, in hex. */
  checksum: string;
  url: string;
  at: number;
  contentType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Evidence as it is stored: once per checksum, compressed. */
export interface StoredEvidence extends Omit<Evidence, 'bytes'> {
  gzip: Uint8Array<ArrayBuffer>;
}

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
  /** It was fetched with the user's cookies. */
  personal?: boolean;
  /** The rules, for a robots.txt. */
  text?: string;
}
