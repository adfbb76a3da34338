// A page in Chromium, and a server for its files.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

import { chromium } from "playwright-core";

/** A new page, which ends with the test `t`. */
export async function newPage(t, options) {
  const onPath = process.env.PATH.split(delimiter).map((it) => join(it, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    // With no graphics card, a canvas is far quicker than WebGL.
    args: ["--disable-3d-apis"],
  });
  t.after(() => browser.close());
  return browser.newPage(options);
}

/** A new page, and the address of `index.html` under `root`. */
export async function browse(t, root) {
  const server = createServer(({ url }, response) => {
    const path = join(root, url);
    const type = { ".html": "text/html", ".js": "text/javascript" }[extname(path)];
    response.writeHead(200, type && { "Content-Type": type });
    response.end(existsSync(path) ? readFileSync(path) : "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const page = await newPage(t);
  t.after(() => server.close());
  return { page, address: `http://127.0.0.1:${server.address().port}/index.html` };
}
