// The type checker makes every message give three wordings. This keeps each to its region's terms.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const SOURCE = new URL("../../www/src/", import.meta.url);
const STRING = /"[^"\n]*"|`(?:[^`$]|\$\{[^{}]*\})*`/.source;
const WORDING = new RegExp(`(${STRING}),\\s*(${STRING}),\\s*(${STRING}),?\\s*\\]`, "g");

const NOT_SIMPLIFIED =
  /堆叠|伫列|演算法|搜寻|阵列|程式|档案|连结|预设|记忆体|递回|汇[入出]|座标|成本|最低代价|[「」這個為開點徑牆終]/;
const NOT_TRADITIONAL =
  /棧|隊列|(?<!演)算法|搜索|數組|程序|文件|鏈接|默認|內存|遞歸|導[入出]|坐標|代價|設置|運行|粘貼|保存|撤銷|點擊|拜訪|[“”这个为开点径墙终]/;

test("each Chinese wording uses its own region's terms", () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const wordings = files.flatMap((name) => [
    ...readFileSync(new URL(name, SOURCE), "utf8").matchAll(WORDING),
  ]);
  assert.ok(wordings.length > 500, `found only ${wordings.length} wordings`);
  const strays = wordings.flatMap(([, , simplified, traditional]) => [
    ...(NOT_SIMPLIFIED.test(simplified) ? [simplified] : []),
    ...(NOT_TRADITIONAL.test(traditional) ? [traditional] : []),
  ]);
  assert.deepEqual(strays, []);
});
