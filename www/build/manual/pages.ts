// Which Markdown files make the manual, and what each is called on the site.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

export type Language = "en" | "zh-CN";

export interface Page {
  /** Its path in the repository. */
  source: string;
  /** Its name in the manual's folder. */
  file: string;
  /** What it shares with its translation. */
  topic: string;
  language: Language;
  /** HTML, with the links as the Markdown has them. */
  body: string;
  /** The text of each is HTML. */
  headings: { level: number; id: string; text: string }[];
}

export const HOME = "index";

const markdown = new Marked(gfmHeadingId());

function readPage(root: string, source: string): Page {
  const [name, language = "en"] = posix.basename(source, ".md").split(/\.(zh-CN)$/);
  const topic = name === "README" ? HOME : name.toLowerCase();
  const body = markdown.parse(readFileSync(join(root, source), "utf8"), { async: false });
  const file = language === "en" ? `${topic}.html` : `${topic}.${language}.html`;
  return { source, file, topic, language: language as Language, body, headings: getHeadingList() };
}

/** In the order of the README's table of pages. Any that it leaves out come last. */
export function readPages(root: string): Page[] {
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const [home, ...others] = ["README.md", "README.zh-CN.md"]
    .concat(docs.sort().map((name) => `docs/${name}`))
    .concat("CHANGELOG.md")
    .map((source) => readPage(root, source));
  const place = ({ source }: Page) => {
    const at = home.body.indexOf(`<td><a href="${source}"`);
    return at < 0 ? home.body.length : at;
  };
  return [home, ...others.sort((a, b) => place(a) - place(b))];
}
