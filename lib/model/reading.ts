import * as z from 'zod/mini';
import { findingSchema } from './finding';
import { listChoiceSchema } from './lists';
import { signSchema } from './signs';

/** What the caller of the chain knows about a page beforehand. */
export const readRequestSchema = z.object({
  /** "Collect anyway": read the page although it does not look like an investor's. */
  force: z.optional(z.boolean()),
  /** "Ask the AI": the model sees the page whatever the local tiers take it for. */
  askAi: z.optional(z.boolean()),
  /** The user has brought back the rows that the model set aside on this site. */
  keepRows: z.optional(z.boolean()),
  /** Why the crawl came here: a further listing page, the investor's page about a company, or the company's own site. */
  expect: z.optional(z.enum(['listing', 'company', 'company-site'])),
  /** For the last two, the company that the link stood for. */
  companyName: z.optional(z.string()),
  /** The site's saved override. */
  choice: z.optional(listChoiceSchema),
  /** The keys of the lists chosen on the listing's first page or tab. They count here even with a single card. */
  like: z.optional(z.array(z.string())),
  /** Whether an endpoint is configured, and whether the user agreed to send it this site's pages that are not proved public. */
  ai: z.optional(z.enum(['public-pages', 'all-pages'])),
});

export const traceStepSchema = z.object({
  tier: z.enum(['classify', 'ai', 'structure', 'markdown', 'links', 'title']),
  found: z.int(),
  /** What the tier dropped or skipped, and why. */
  notes: z.array(z.string()),
});

/** All that the chain learnt from one snapshot. URLs are absolute and http(s). */
export const readingSchema = z.object({
  url: z.string(),
  kind: z.enum(['listing', 'company', 'blocked', 'other']),
  /** Of kind `other`, but so near to a portfolio or company page that a model is asked. */
  worthAsking: z.optional(z.boolean()),
  /** For a blocked page, a sentence for the user. */
  cause: z.optional(z.string()),
  investorName: z.optional(z.string()),
  /** In page order. */
  findings: z.array(findingSchema),
  /** How many companies the page itself says there are. */
  statedCount: z.optional(z.int()),
  /** Signs of more in this one snapshot. A tab's `finished` report replaces those of all its captures. */
  signs: z.optional(z.array(signSchema)),
  /** The keys of the lists that the findings were read from. */
  listKeys: z.array(z.string()),
  /** The request's `choice` matched no list, so the labeller decided. */
  choiceMissed: z.optional(z.boolean()),
  /** Further pages of this listing, the next one first. */
  nextPages: z.array(z.string()),
  /** Links that look like pages about single companies, beyond the findings' own `detailUrl`. */
  companyLinks: z.array(z.string()),
  /** Links that may lead to the portfolio, best first, scored from 0 to 1. `press` is the words of its menu item. */
  portfolioLinks: z.array(z.object({ url: z.string(), score: z.number(), press: z.optional(z.string()) })),
  /** The other pages over which the site splits its portfolio. */
  parts: z.optional(z.array(z.string())),
  /** The page shows that its site is an investor's. */
  isInvestors: z.optional(z.boolean()),
  linkCount: z.int(),
  /** PDFs and unread frames that the page embeds. */
  embeds: z.array(z.object({ url: z.string(), kind: z.enum(['pdf', 'frame']) })),
  /** Why only a real window can show all of this page. */
  needsRender: z.optional(z.enum(['shell', 'more'])),
  /** A listing without companies says so itself: "No results". */
  saysEmpty: z.optional(z.boolean()),
  signedIn: z.boolean(),
  /** How the AI tier fared, where it was configured. `dropped` counts values that were not in the page. */
  ai: z.optional(
    z.object({
      outcome: z.enum(['answered', 'failed', 'needs-consent']),
      cause: z.optional(z.string()),
      dropped: z.int(),
      /** For `needs-consent`: what would have been sent. */
      withheld: z.optional(z.string()),
      /** The local tiers' companies that the model rejected. They are not among the findings. */
      setAside: z.optional(z.array(findingSchema)),
      /** How many more companies it found than they did. */
      added: z.optional(z.int()),
      /** Those of which it changed or emptied a value, as they were before. */
      corrected: z.optional(z.array(z.object({ name: z.string(), website: z.optional(z.string()) }))),
    }),
  ),
  trace: z.array(traceStepSchema),
});

/** A live snapshot with its reading, as the content script hands it to the worker. `html` is the evidence. */
export const captureSchema = z.object({ html: z.string(), reading: readingSchema });

export type ReadRequest = z.infer<typeof readRequestSchema>;
export type TraceStep = z.infer<typeof traceStepSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type Capture = z.infer<typeof captureSchema>;
