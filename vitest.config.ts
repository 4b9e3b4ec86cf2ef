import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { FileOrder } from './test/support/file-order.ts';

/** Pages under test name hosts; none of them may be contacted. */
const OFFLINE = {
  disableJavaScriptFileLoading: true,
  disableCSSFileLoading: true,
  disableIframePageLoading: true,
  enableJavaScriptEvaluation: false,
  handleDisabledFileLoadingAsSuccess: true,
  navigation: { disableMainFrameNavigation: true, disableChildFrameNavigation: true, disableChildPageNavigation: true },
};

export default defineConfig({
  test: {
    // A browser test mostly waits, for paced requests and for pages to come to rest, so two cores carry four.
    maxWorkers: Math.max(4, availableParallelism()),
    sequence: { sequencer: FileOrder },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/unit/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          environmentOptions: { happyDOM: { settings: OFFLINE } },
          isolate: false,
          setupFiles: ['test/support/offline.ts', 'test/support/fresh-file.ts'],
          testTimeout: 30_000,
        },
      },
      ...['browser', 'slow'].map((name) => ({
        test: {
          name,
          include: [`test/${name}/**/*.test.ts`],
          isolate: false,
          globalSetup: 'test/support/build-once.ts',
          testTimeout: 180_000,
          hookTimeout: 120_000,
        },
      })),
      {
        test: {
          name: 'soak',
          include: ['test/soak/**/*.test.ts'],
          globalSetup: 'test/support/build-once.ts',
          testTimeout: 600_000,
          hookTimeout: 300_000,
        },
      },
      {
        test: {
          name: 'packages',
          include: ['test/packages/**/*.test.ts'],
          globalSetup: 'test/support/zip-once.ts',
          testTimeout: 600_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
