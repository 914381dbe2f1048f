import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const PICTURE = "link-preview.png";
const TITLE = "Mazewright: watch mazes being solved";

/** The picture's address. Most crawlers follow only an absolute one, which needs the site's. */
export function pictureAddress(site: string | undefined): string {
  if (!site) return PICTURE;
  if (!/^https?:\/\//.test(site) || !URL.canParse(site))
    throw new Error(`MAZEWRIGHT_SITE_URL must be like https://example.org/mazes/, not "${site}".`);
  return new URL(PICTURE, site.replace(/\/?$/, "/")).href;
}

/** What a chat or a social site shows for a link to the page. Only they fetch the picture. */
export function linkPreview(site: string | undefined): Plugin {
  const meta = (attrs: Record<string, string>) => ({
    tag: "meta",
    attrs,
    injectTo: "head" as const,
  });
  return {
    name: "link-preview",
    apply: "build",
    transformIndexHtml(html) {
      const [, description = ""] = html.match(/name="description"\s+content="(.*?)"/) ?? [];
      // No og:url: it would stand in for the link, whose fragment holds the maze.
      const graph = {
        type: "website",
        title: TITLE,
        description,
        image: pictureAddress(site),
        "image:width": "1200",
        "image:height": "630",
        "image:alt": "A search spreading through caves",
      };
      return [
        ...Object.entries(graph).map(([name, content]) =>
          meta({ property: `og:${name}`, content }),
        ),
        meta({ name: "twitter:card", content: "summary_large_image" }),
      ];
    },
    generateBundle() {
      const source = readFileSync(new URL(PICTURE, import.meta.url));
      this.emitFile({ type: "asset", fileName: PICTURE, source });
    },
  };
}
