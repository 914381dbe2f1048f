import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { GUARD } from "./guard.ts";

export const hashSource = (text: string) =>
  `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** A class's sheets are shown in a frame, which inherits the page's policy. */
const SHEET_STYLE = readFileSync(
  new URL("../../crates/class/src/pack.css", import.meta.url),
  "utf8",
).replaceAll("\r", "");

const policyTag = (policy: string) =>
  `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;

/** Where each kind of resource may come from. Whatever is not listed is forbidden. */
interface Sources {
  script: string;
  style: string;
  worker: string;
  /** The page fetches its wasm, and what it hands to the sandbox. */
  wasm: string;
  /** The sandbox for students' programs. */
  frame: string;
}

/** Sets the content security policy in the page itself, since static hosts send no headers. */
export function withPolicy(html: string, { script, style, worker, wasm, frame }: Sources): string {
  const policy = [
    "default-src 'none'",
    `script-src ${script} ${hashSource(GUARD)} 'wasm-unsafe-eval'`,
    `style-src ${style} ${hashSource(SHEET_STYLE)}`,
    `worker-src ${worker}`,
    `connect-src ${wasm}`,
    `frame-src ${frame}`,
    "img-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  // A policy covers only what follows it.
  return html.replace(/<meta charset.*/, (charset) => `${charset}\n    ${policyTag(policy)}`);
}

/** The frame in which programs run. It can reach no server, and nor can its worker. */
export function sandboxPage(script: string): string {
  const policy = `default-src 'none'; script-src ${hashSource(script)} blob: 'wasm-unsafe-eval'; worker-src blob:`;
  return `<!doctype html>\n<meta charset="utf-8" />\n${policyTag(policy)}\n<script>${script}</script>\n`;
}

/** The manual has no script at all. */
export const MANUAL_POLICY = policyTag(
  "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'",
);

/** The hosted site loads its own files and nothing else. */
export function ownFilesOnly(): Plugin {
  const self = "'self'";
  return {
    name: "own-files-only",
    apply: "build",
    transformIndexHtml: (html) =>
      withPolicy(html, { script: self, style: self, worker: self, wasm: self, frame: self }),
  };
}
