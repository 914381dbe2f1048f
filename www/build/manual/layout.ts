// The HTML round each page of the manual.

import { MANUAL_POLICY } from "../policy.ts";
import { HOME, type Page } from "./pages.ts";

const WORDS = {
  en: {
    tag: "en",
    name: "English",
    manual: "Mazewright manual",
    home: "Overview",
    contents: "Contents",
    playground: "Playground",
  },
  "zh-CN": {
    tag: "zh-Hans",
    name: "中文",
    manual: "Mazewright 手册",
    home: "概览",
    contents: "目录",
    playground: "打开网页",
  },
};

/** Addresses from the manual's folder. */
interface Shared {
  styles: string;
  logo: string;
}

const withoutTags = (html: string) => html.replace(/<.*?>/g, "");

const titleOf = ({ topic, language, headings }: Page) =>
  topic === HOME ? WORDS[language].home : withoutTags(headings[0]?.text ?? topic);

/** Each topic once, in the reader's language where it can be, and the sections of the present one. */
function contents(present: Page, pages: Page[]): string {
  const sections = present.headings
    .filter(({ level }) => level === 2)
    .map(({ id, text }) => `<li><a href="#${id}">${withoutTags(text)}</a></li>`)
    .join("");
  const entries = pages
    .filter(({ language }) => language === "en")
    .map((english) => {
      const page =
        pages.find(
          ({ topic, language }) => topic === english.topic && language === present.language,
        ) ?? english;
      const address = `href="${page.file}" lang="${WORDS[page.language].tag}"`;
      return page === present
        ? `<li><a ${address} aria-current="page">${titleOf(page)}</a>${sections && `<ul>${sections}</ul>`}</li>`
        : `<li><a ${address}>${titleOf(page)}</a></li>`;
    });
  return `<ul>\n${entries.join("\n")}\n</ul>`;
}

function translationLink(present: Page, pages: Page[]): string {
  const other = pages.find((page) => page.topic === present.topic && page !== present);
  if (!other) return "";
  const { tag, name } = WORDS[other.language];
  return `<a href="${other.file}" lang="${tag}" hreflang="${tag}">${name}</a>`;
}

export function layOut(page: Page, pages: Page[], { styles, logo }: Shared): string {
  const words = WORDS[page.language];
  // What scrolls sideways on a phone must be within the keyboard's reach too.
  const body = page.body
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replaceAll("<th></th>", "<td></td>")
    .replace(/<table>.*?<\/table>/gs, '<div class="wide" tabindex="0">$&</div>');
  return `<!doctype html>
<html lang="${words.tag}">
<head>
<meta charset="utf-8" />
${MANUAL_POLICY}
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>${titleOf(page)} · ${words.manual}</title>
<link rel="icon" href="${logo}" />
<link rel="stylesheet" href="${styles}" />
</head>
<body>
<header>
<p><img src="${logo}" alt="" width="28" height="28" /><span>${words.manual}</span></p>
<a class="to-contents" href="#manual-contents">${words.contents}</a>
${translationLink(page, pages)}
<a class="to-playground" href="../">${words.playground}</a>
</header>
<main>
${body}</main>
<nav id="manual-contents" aria-label="${words.contents}">
${contents(page, pages)}
</nav>
</body>
</html>
`;
}
