// Turns links within the repository into links within the published manual.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Page } from "./pages.ts";

const ELSEWHERE = /^([a-z][a-z+.-]*:|\/\/)/i;
const PICTURE = /\.(gif|jpg|png|svg|webp)$/;
const LICENCE = /^LICENSE-\w+$/;

interface Linked {
  pages: Page[];
  /** The other files that the pages need: each one's path in the repository, by its name on the site. */
  files: Map<string, string>;
}

/** Throws if a link leads nowhere, or a picture is on another host. */
export function link(root: string, pages: Page[]): Linked {
  const files = new Map<string, string>();
  const faults: string[] = [];

  /** Undefined for what is not published, such as source code. */
  function addressOf(from: Page, target: string): string | undefined {
    const [path, anchor] = target.split("#").map(decodeURIComponent);
    const source = path ? posix.join(posix.dirname(from.source), path) : from.source;
    const page = pages.find((page) => page.source === source);
    if (page) {
      if (anchor && !page.headings.some(({ id }) => id === anchor))
        faults.push(`${from.source}: ${source} has no heading #${anchor}`);
      return anchor ? `${page.file}#${anchor}` : page.file;
    }
    if (!existsSync(join(root, source))) faults.push(`${from.source}: there is no ${source}`);
    if (!PICTURE.test(source) && !LICENCE.test(source)) return undefined;
    // Without an extension, a host would have the browser download it.
    const file = LICENCE.test(source) ? `${source}.txt` : source;
    files.set(file, source);
    return file;
  }

  // Quotes in text and code are escaped by now, so these match only real attributes.
  const relink = (page: Page) =>
    page.body
      .replace(/(?<=<img [^>]*?src=")[^"]*/g, (target) => {
        if (!ELSEWHERE.test(target)) return addressOf(page, target) ?? target;
        faults.push(`${page.source}: the picture ${target} is on another host`);
        return target;
      })
      .replace(/<a href="([^"]*)"([^>]*)>(.*?)<\/a>/gs, (whole, target, attributes, text) => {
        if (ELSEWHERE.test(target)) return whole;
        const address = addressOf(page, target);
        return address ? `<a href="${address}"${attributes}>${text}</a>` : text;
      });

  const linked = pages.map((page) => ({ ...page, body: relink(page) }));
  if (faults.length > 0) throw new Error(`The manual has broken links.\n${faults.join("\n")}`);
  return { pages: linked, files };
}
