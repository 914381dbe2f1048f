// Says why the page cannot start. The build puts it in the page itself, and it is written in ES5, so
// that it runs in a browser that cannot even parse the rest.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none
(function () {
  var WORDS = {
    title: ["Mazewright cannot start", "Mazewright 无法启动", "Mazewright 無法啟動"],
    tooOld: ["This browser is too old.", "此浏览器版本过旧。", "此瀏覽器版本過舊。"],
    noWasm: [
      "Its solver needs WebAssembly with SIMD, which is missing or switched off here. Turn off any lockdown or enhanced security mode for this page.",
      "求解器需要支持 SIMD 的 WebAssembly，而此处不支持或已将其关闭。如已开启锁定模式或增强安全模式，请为本页面关闭。",
      "求解器需要支援 SIMD 的 WebAssembly，而此處不支援或已將其關閉。如已開啟封閉模式或增強安全性模式，請為本頁面關閉。",
    ],
    floor: [
      "Mazewright works in these browsers and their later versions: __FLOOR__.",
      "Mazewright 可在以下浏览器及其更新版本中使用：__FLOOR__。",
      "Mazewright 可在以下瀏覽器及其更新版本中使用：__FLOOR__。",
    ],
    notLoaded: [
      "Part of it failed to load. Check the connection, then reload.",
      "部分内容加载失败。请检查网络后重新加载。",
      "部分內容載入失敗。請檢查網路後重新載入。",
    ],
    untouched: [
      "Your saved mazes are untouched.",
      "已保存的迷宫不受影响。",
      "已儲存的迷宮不受影響。",
    ],
    reload: ["Reload", "重新加载", "重新載入"],
  };
  // A module with one function type, whose parameter is a vector.
  var SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

  var html = document.documentElement;
  var app = /** @type {HTMLElement} */ (document.getElementById("app"));

  /**
   * Takes the place of the app, which main.tsx then leaves unstarted.
   * @param {(keyof typeof WORDS)[]} sentences
   * @param {string} [cause] Given when a reload may help.
   */
  function refuse(sentences, cause) {
    // main.tsx has set the language if it got to run.
    var tag = html.getAttribute("data-theme") ? html.lang : navigator.language;
    var language = /^zh/i.test(tag) ? (/^zh-(hant|tw|hk|mo)/i.test(tag) ? 2 : 1) : 0;
    var main = document.createElement("main");
    /** @type {(name: string, text: string) => HTMLElement} */
    var add = function (name, text) {
      var element = main.appendChild(document.createElement(name));
      element.textContent = text;
      return element;
    };
    var said = sentences.map(function (key) {
      return WORDS[key][language];
    });
    var button;
    html.lang = ["en", "zh-Hans", "zh-Hant"][language];
    main.className = "cannot-start";
    add("h1", WORDS.title[language]);
    add("p", said.join(language ? "" : " ")).setAttribute("role", "alert");
    if (cause) {
      add("code", cause).className = "muted";
      button = add("button", WORDS.reload[language]);
      button.className = "button primary";
      button.onclick = function () {
        location.reload();
      };
    }
    if (app.parentNode) app.parentNode.replaceChild(main, app);
  }

  // The last of the page's needs to arrive in Chrome and in Safari. In Firefox it is module workers,
  // which only starting one would show, so something that came just after them stands in.
  var isRecent =
    "CSS" in window &&
    CSS.supports("height", "1dvh") &&
    "OffscreenCanvasRenderingContext2D" in window &&
    (!CSS.supports("-moz-appearance", "none") || "canParse" in URL);
  if (!isRecent) return refuse(["tooOld", "floor"]);
  if (!("WebAssembly" in window && WebAssembly.validate(new Uint8Array(SIMD_MODULE))))
    return refuse(["noWasm", "floor"]);

  /** @param {Event} event */
  function onError(event) {
    var script = event.target;
    if (script instanceof HTMLScriptElement && script.src.indexOf(location.origin) === 0)
      refuse(["notLoaded", "untouched"], script.src);
  }
  addEventListener("error", onError, true);
  app.addEventListener("startfailed", function (event) {
    var failure = /** @type {CustomEvent} */ (event).detail;
    refuse(failure.notLoaded ? ["notLoaded", "untouched"] : ["untouched"], failure.cause);
  });
})();
