import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe } from "node:test";
import { testInstalled } from "../support/projects.js";

const { version } = JSON.parse(readFileSync("package.json"));

describe("the npm tarball", () => testInstalled(resolve(`dist/mazewright-${version}.tgz`)));
