import { defineBackground } from 'wxt/utils/define-background';
import { startWorker } from '../lib/crawl/worker';

export default defineBackground(startWorker);
