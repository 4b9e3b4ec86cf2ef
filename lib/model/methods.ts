import * as z from 'zod/mini';

interface MethodFacts {
  label: string;
  /** The lowest and highest confidence at which a record found this way may start. */
  starts: readonly [number, number];
}

/** The ways in which a company can be found, in the order of the chain. */
export const METHODS = {
  'ai-detail': { label: 'AI, company page', starts: [80, 95] },
  'ai-listing': { label: 'AI, listing', starts: [60, 75] },
  'structured-data': { label: 'Embedded data', starts: [70, 85] },
  'page-structure': { label: 'Page structure', starts: [55, 75] },
  'fallback-markdown': { label: 'Text patterns', starts: [40, 60] },
  'harvested-internal': { label: "Investor's company page", starts: [70, 85] },
  'harvested-external': { label: "Company's own site", starts: [30, 50] },
  'global-fallback-title': { label: 'Page title', starts: [0, 29] },
  manual: { label: 'Added by hand', starts: [90, 100] },
} as const satisfies Record<string, MethodFacts>;

export type Method = keyof typeof METHODS;

export const METHOD_NAMES = Object.keys(METHODS) as Method[];
export const methodSchema = z.enum(METHOD_NAMES);
