import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { chromium } from 'playwright-core';

// Opens a page in Chromium for `use`. The page can fetch the files of one folder, and /node_modules.
export async function withPage({ executablePath, html, folder, width, height }, use) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = basename(decodeURIComponent(pathname));
    const file = pathname.startsWith('/node_modules/') ? new URL('.' + pathname, import.meta.url) : join(folder, name);
    try {
      const content = name ? readFileSync(file) : html;
      const type = name.endsWith('.js') ? { 'Content-Type': 'text/javascript' } : {};
      response.writeHead(200, { ...type, ETag: `"${name && statSync(file).mtimeMs}"` }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening));
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic', '--enable-unsafe-swiftshader'] });
  try {
    const page = await browser.newPage({ viewport: { width, height } });
    page.setDefaultTimeout(180_000);
    page.on('pageerror', error => { console.log(error); process.exitCode = 1; });
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await use(page);
  } finally {
    await browser.close();
    server.close();
  }
}
