import fs from 'node:fs';
import path from 'node:path';
import { defineWxtModule } from 'wxt/modules';

/** Puts PDF.js's character maps, with their licence, where `lib/page/pdf` asks for them. */
export default defineWxtModule((wxt) => {
  wxt.hook('build:publicAssets', (_wxt, files) => {
    const folder = path.join(wxt.config.root, 'node_modules', 'pdfjs-dist', 'cmaps');
    for (const name of fs.readdirSync(folder))
      files.push({ absoluteSrc: path.join(folder, name), relativeDest: `cmaps/${name}` });
  });
});
