import * as z from 'zod/mini';
import { fieldSchema } from './fields';
import { methodSchema } from './methods';

/** How a run went. Methods count records, and an average over no record is 0. */
const extractionQualitySchema = z.object({
  /** Pages that were read or that failed. */
  totalPages: z.int(),
  /** Pages that gave at least one company. */
  successfulExtractions: z.int(),
  averageConfidence: z.number(),
  incompleteInvestments: z.int(),
  extractionMethods: z.object({
    ai: z.int(),
    structuredData: z.int(),
    pageStructure: z.int(),
    fallbackMarkdown: z.int(),
    harvested: z.int(),
    globalFallbackTitle: z.int(),
    aiAvgConfidence: z.number(),
    structuredDataAvgConfidence: z.number(),
    pageStructureAvgConfidence: z.number(),
    /** Of the `fallbackMarkdown` records. */
    fallbackAvgConfidence: z.number(),
    harvestedAvgConfidence: z.number(),
    globalFallbackTitleAvgConfidence: z.number(),
  }),
});

const methodQualitySchema = z.object({
  method: methodSchema,
  records: z.int(),
  averageConfidence: z.number(),
  /** For each field, how many of these records lack it. */
  missing: z.partialRecord(fieldSchema, z.int()),
});

/** One run's entry in the quality log. */
export const qualityReportSchema = z.object({
  runId: z.string(),
  investorId: z.string(),
  at: z.number(),
  complete: z.boolean(),
  /** The records that the run saw. */
  records: z.int(),
  extractionQuality: extractionQualitySchema,
  methods: z.array(methodQualitySchema),
  /** What went wrong, the commonest first. */
  failures: z.array(z.object({ cause: z.string(), pages: z.int() })),
});

export type ExtractionQuality = z.infer<typeof extractionQualitySchema>;
export type MethodQuality = z.infer<typeof methodQualitySchema>;
export type QualityReport = z.infer<typeof qualityReportSchema>;

/** How many green records of one firm and method a person looked at, and how many they rejected or corrected. */
export interface GreenAudit {
  investorId: string;
  method: MethodQuality['method'];
  reviewed: number;
  wrong: number;
}
