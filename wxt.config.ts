import { defineConfig } from 'wxt';

/** Fixes the extension's id, and so the origin of the user's database, wherever an unpacked build lies. */
const PUBLIC_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAvfq8gqtFxvHUbG4W8KHTWdAT0y8kl2didqDsMMy99ywnhxoK8BZK64ncnzhIxyJialIhcn+xzqOgC+loXLkxB9tKyHY/f/36Ern4wmXbgl0p7qLQrvJh5GrBvnMw/DcNGb2RR3XeGEetzPVC67Q3NmAnGohP03ck5Qigygibl6N8OQow4qSHa44z6QMaZXnj6EEssnMsCFNxZX6vvZ4DZYyvdTQ3DlH0n7oqjVRA74TT35NCV2eE52RqMeHfVDfsRhVP2JHwyL/OBD1x+wl8GhzKEM8K/7h1/ZlM3fkZgYETScZk+2tsPVloGG1DZ7lqC4yzjOwC+4ufgWkhKLKC5wIDAQAB';

export default defineConfig({
  modules: ['@wxt-dev/webextension-polyfill'],
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => ({
    name: 'Assay',
    permissions: ['activeTab', 'scripting', 'storage', 'unlimitedStorage', 'alarms'].concat(
      browser === 'firefox' ? [] : ['offscreen'],
    ),
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    ...(browser === 'firefox' ? {} : { key: PUBLIC_KEY }),
  }),
});
