import "./unavailable.css";
import { messages } from "../i18n/messages.ts";
import logo from "./logo.svg";

const t = messages({
  title: ["Mazewright cannot start", "Mazewright 无法启动", "Mazewright 無法啟動"],
  noWasm: [
    "Its solver needs WebAssembly, which this browser lacks or has switched off. Use a current Chrome, Edge, Firefox or Safari, or turn off a lockdown or enhanced security mode for this page.",
    "求解器需要 WebAssembly，而此浏览器不支持或已将其关闭。请使用新版 Chrome、Edge、Firefox 或 Safari，或为本页面关闭锁定模式或增强安全模式。",
    "求解器需要 WebAssembly，而此瀏覽器不支援或已將其關閉。請使用新版 Chrome、Edge、Firefox 或 Safari，或為本頁面關閉封閉模式或增強安全性模式。",
  ],
  notLoaded: [
    "Its WebAssembly module or one of its scripts failed to load. Check the connection, then reload. Your saved mazes are untouched.",
    "WebAssembly 模块或脚本加载失败。请检查网络后重新加载。已保存的迷宫不受影响。",
    "WebAssembly 模組或指令碼載入失敗。請檢查網路後重新載入。已儲存的迷宮不受影響。",
  ],
  reload: ["Reload", "重新加载", "重新載入"],
});

export function Unavailable({ cause }: { cause: unknown }) {
  const hasWasm = typeof WebAssembly === "object";
  return (
    <main class="unavailable stack">
      <img src={logo} alt="" width="48" height="48" />
      <h1>{t.title}</h1>
      <p role="alert">{hasWasm ? t.notLoaded : t.noWasm}</p>
      {hasWasm && <code class="muted">{String(cause)}</code>}
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </main>
  );
}
