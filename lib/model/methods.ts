import * as z from 'zod/mini';

interface MethodFacts {
  label: string;
  /** The lowest and highest confidence at which a record found this way may start. */
  starts: readonly [number, number];
}

/** The ways in which a company can be found, in the order of the chain. */
export const METHODS = {
  'ai-detail': { label: 'A company page, by AI', starts: [80, 95] },
  'ai-listing': { label: 'The portfolio list, by AI', starts: [60, 75] },
  'structured-data': { label: 'The site’s own data', starts: [70, 85] },
  'page-structure': { label: 'The portfolio list', starts: [55, 75] },
  'fallback-markdown': { label: 'Running text', starts: [40, 60] },
  'harvested-internal': { label: 'The firm’s page about it', starts: [70, 85] },
  'harvested-external': { label: 'The company’s own site', starts: [30, 50] },
  'global-fallback-title': { label: 'A page title only', starts: [0, 29] },
  manual: { label: 'Added by hand', starts: [90, 100] },
} as const satisfies Record<string, MethodFacts>;

export type Method = keyof typeof METHODS;

export const METHOD_NAMES = Object.keys(METHODS) as Method[];
export const methodSchema = z.enum(METHOD_NAMES);
