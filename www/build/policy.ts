import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { GUARD } from "./guard.ts";

export const hashSource = (text: string) =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Where each kind of resource may come from. Whatever is not listed is forbidden. */
interface Sources {
  script: string;
  style: string;
  worker: string;
  /** The page fetches one thing: its wasm. */
  wasm: string;
}

/** Sets the content security policy in the page itself, since static hosts send no headers. */
export function withPolicy(html: string, { script, style, worker, wasm }: Sources): string {
  const policy = [
    "default-src 'none'",
    `script-src ${script} ${hashSource(GUARD)} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `worker-src ${worker}`,
    `connect-src ${wasm}`,
    "img-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  // A policy covers only what follows it.
  return html.replace(/<meta charset.*/, (charset) => `${charset}\n    ${tag}`);
}

/** The hosted site loads its own files and nothing else. */
export function ownFilesOnly(): Plugin {
  const self = "'self'";
  return {
    name: "own-files-only",
    apply: "build",
    transformIndexHtml: (html) =>
      withPolicy(html, { script: self, style: self, worker: self, wasm: self }),
  };
}
