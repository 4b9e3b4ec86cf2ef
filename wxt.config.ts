import fs from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'wxt';
import { codeVersions } from './scripts/package/code-versions';
import { slimContentScript } from './scripts/package/slim-content-script';

/** Fixes the extension's id, and so the origin of the user's database, wherever an unpacked build lies. */
const PUBLIC_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAvfq8gqtFxvHUbG4W8KHTWdAT0y8kl2didqDsMMy99ywnhxoK8BZK64ncnzhIxyJialIhcn+xzqOgC+loXLkxB9tKyHY/f/36Ern4wmXbgl0p7qLQrvJh5GrBvnMw/DcNGb2RR3XeGEetzPVC67Q3NmAnGohP03ck5Qigygibl6N8OQow4qSHa44z6QMaZXnj6EEssnMsCFNxZX6vvZ4DZYyvdTQ3DlH0n7oqjVRA74TT35NCV2eE52RqMeHfVDfsRhVP2JHwyL/OBD1x+wl8GhzKEM8K/7h1/ZlM3fkZgYETScZk+2tsPVloGG1DZ7lqC4yzjOwC+4ufgWkhKLKC5wIDAQAB';

const CHROMIUM = {
  key: PUBLIC_KEY,
  minimum_chrome_version: '128',
};

const FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: '{7d1f4c0e-52b9-4a6e-9c3b-a55a7e0d81f2}',
      strict_min_version: '140.0',
      // Page content leaves the browser only for an AI endpoint that the user has set up.
      data_collection_permissions: { required: ['none'], optional: ['websiteContent'] },
    },
  },
};

export default defineConfig({
  modules: ['@wxt-dev/webextension-polyfill'],
  imports: false,
  manifestVersion: 3,
  vite: () => {
    const { extractor, records } = codeVersions();
    return {
      define: {
        'import.meta.env.EXTRACTOR_VERSION': JSON.stringify(extractor),
        'import.meta.env.RECORDS_VERSION': JSON.stringify(records),
      },
      // The PDF reader is one large chunk, loaded only for a PDF.
      build: { chunkSizeWarningLimit: 2000 },
    };
  },
  hooks: {
    // PDF.js's character maps, with their licence, go where `lib/page/pdf` asks for them.
    'build:publicAssets': (wxt, files) => {
      const folder = path.join(wxt.config.root, 'node_modules/pdfjs-dist/cmaps');
      for (const name of fs.readdirSync(folder))
        files.push({ absoluteSrc: path.join(folder, name), relativeDest: `cmaps/${name}` });
    },
    // The content script has a budget of 300 kB. It needs no polyfill, and no module, schema or table that it does not use.
    'vite:build:extendConfig': (entrypoints, config) => {
      if (!entrypoints.some(({ type }) => type === 'content-script')) return;
      const treeshake = { moduleSideEffects: false, manualPureFunctions: ['z', 'anyOf', 'phrases', 'memoizeByObject'] };
      config.build = { ...config.build, rolldownOptions: { ...config.build?.rolldownOptions, treeshake } };
      config.plugins = [...(config.plugins ?? []), slimContentScript];
      delete (config.resolve?.alias as Record<string, string> | undefined)?.['wxt/browser'];
    },
  },
  manifest: ({ browser }) => ({
    name: 'Assay',
    action: { default_title: 'Collect this portfolio with Assay' },
    permissions: [
      'activeTab',
      'scripting',
      'storage',
      'unlimitedStorage',
      'alarms',
      'declarativeNetRequestWithHostAccess',
    ].concat(browser === 'firefox' ? [] : ['offscreen']),
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    // Firefox's default policy upgrades every request to HTTPS, which cuts off local models and plain-HTTP sites.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'none'" },
    ...(browser === 'firefox' ? FIREFOX : CHROMIUM),
  }),
});
