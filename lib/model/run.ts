import * as z from 'zod/mini';
import { traceStepSchema } from './reading';

/** Why a page gave nothing. `refused` is a 401, a 403 or a bot check; `gone` is a 404 or 410; `moved` leads to another site. */
const failureKindSchema = z.enum([
  'refused',
  'gone',
  'busy',
  'unreachable',
  'robots',
  'unreadable',
  'not-saved',
  'moved',
]);

/** `cause` is a sentence for the user. */
export const failureSchema = z.object({ url: z.string(), kind: failureKindSchema, cause: z.string() });

/** Host access that would let work go on: match patterns to ask for, and a sentence that says what for. */
export const accessNeedSchema = z.object({ origins: z.array(z.string()), reason: z.string() });

/** Something the user should know of a run. The kind decides what is offered as a remedy. */
const noticeSchema = z.object({
  kind: z.enum([
    'page-limit',
    'refused',
    'ai-consent',
    'no-portfolio',
    'fewer-than-stated',
    'choice-missed',
    'robots',
    'stopped',
    'failed',
    'more',
    'unnamed',
    'moved',
    'one-company',
    'updated',
    'details-lost',
  ]),
  text: z.string(),
  /** For `ai-consent`: the text that would be sent first. */
  preview: z.optional(z.string()),
});

/** A card of the list that Assay could not name. `key` tells it from the others, also in a later run. */
const unnamedCardSchema = z.object({
  key: z.string(),
  page: z.string(),
  image: z.optional(z.string()),
  link: z.optional(z.string()),
});

/** One collection of one firm. The worker writes it; screens watch it. Times are epoch milliseconds. */
export const runSchema = z.object({
  id: z.string(),
  investorId: z.string(),
  /** Where it started. */
  url: z.string(),
  /** The first page that listed companies. */
  portfolioUrl: z.optional(z.string()),
  /** The tab in which the toolbar button was clicked. */
  tabId: z.optional(z.int()),
  trigger: z.enum(['click', 'find', 'list', 'schedule', 'company-sites', 'company-page']),
  /** Only `running` has work under way. `waiting` has done all it can without `access`. */
  state: z.enum(['running', 'paused', 'waiting', 'ended']),
  /** Set while `waiting` or `ended`. Only a complete run may mark a company as removed. */
  outcome: z.optional(z.enum(['complete', 'partial', 'blocked'])),
  pausedBy: z.optional(z.enum(['user', 'tab-closed', 'storage'])),
  /** Why it is paused, waiting, partial or blocked, as a sentence. */
  cause: z.optional(z.string()),
  /** Where set, resuming takes this access. */
  access: z.optional(accessNeedSchema),
  startedAt: z.number(),
  updatedAt: z.number(),
  endedAt: z.optional(z.number()),
  progress: z.object({
    /** Pages dealt with, failed ones included. */
    done: z.int(),
    queued: z.int(),
    /** Of those done, the pages read, and of these the ones that the cache answered. */
    read: z.int(),
    cached: z.int(),
    activity: z.optional(z.enum(['revealing', 'finding', 'listing', 'rendering', 'companies', 'company-sites'])),
    secondsLeft: z.optional(z.int()),
  }),
  /** Distinct companies on this run's listing pages. */
  found: z.int(),
  /** How many companies the site itself says there are. */
  statedCount: z.optional(z.int()),
  unnamed: z.optional(z.array(unnamedCardSchema)),
  /** Where the firm's address redirects, while only a person can say that it is still the same firm. */
  movedTo: z.optional(z.string()),
  failures: z.array(failureSchema),
  notices: z.array(noticeSchema),
  /** Set where an endpoint is configured. `cause` says why the AI failed; after a final error it is `halted`. */
  ai: z.optional(
    z.object({
      calls: z.int(),
      tokens: z.int(),
      dropped: z.int(),
      cause: z.optional(z.string()),
      halted: z.optional(z.boolean()),
      /** How many rows it changed, added and set aside. */
      corrected: z.optional(z.int()),
      added: z.optional(z.int()),
      setAside: z.optional(z.int()),
    }),
  ),
  /** The candidate lists of the page in view, or else of the first listing. */
  listKeys: z.array(z.string()),
  /** What each tier found and dropped, for the first few pages. */
  traces: z.array(z.object({ url: z.string(), steps: z.array(traceStepSchema) })),
  /** What the user allowed or asked for. */
  options: z.object({
    force: z.optional(z.boolean()),
    askAi: z.optional(z.boolean()),
    refresh: z.optional(z.boolean()),
    cookies: z.optional(z.boolean()),
    /** The address was given to the command, which counts as agreeing to send its pages to the AI. */
    agreedToAi: z.optional(z.boolean()),
    /** Listing and discovery pages that this run may read. */
    pageLimit: z.int(),
  }),
});

export type Failure = z.infer<typeof failureSchema>;
export type AccessNeed = z.infer<typeof accessNeedSchema>;
export type UnnamedCard = z.infer<typeof unnamedCardSchema>;
export type Run = z.infer<typeof runSchema>;
export type Notice = Run['notices'][number];
