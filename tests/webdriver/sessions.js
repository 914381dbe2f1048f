// The browsers that Playwright cannot drive, each behind its own WebDriver server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findGeckoDriver, findOldFirefox, findWebKitDriver } from "../support/browsers.js";

/** Starts a WebDriver server and a browser. `onEnd` is given what must be undone, in order. */
async function connect(server, capabilities, env, onEnd) {
  const port = await findFreePort();
  const service = new DriverService(server, {
    hostname: "127.0.0.1",
    port,
    args: [`--port=${port}`],
    env: { ...process.env, LANGUAGE: "en_US", ...env },
  });
  onEnd(() => service.kill());
  const url = await service.start();
  const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  onEnd(() => driver.quit());
  await driver.manage().window().setRect({ width: 1400, height: 950 });
  return driver;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function virtualDisplay(onEnd) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onEnd(() => server.kill());
  await once(server, "spawn");
  const [number] = await once(server.stdout, "data");
  return `:${Number(number)}`;
}

export const BROWSERS = [
  {
    name: "WebKit",
    skip: !findWebKitDriver() && "install WebKitWebDriver and Xvfb",
    async start(onEnd) {
      // Mesa's software OpenGL, which is all that such a screen has, can crash the compositor.
      const withoutOpenGl = {
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      };
      const env = { DISPLAY: await virtualDisplay(onEnd), GDK_BACKEND: "x11", ...withoutOpenGl };
      return connect(findWebKitDriver(), { browserName: "MiniBrowser" }, env, onEnd);
    },
  },
  {
    name: "The oldest Firefox",
    skip: !findOldFirefox() && "install geckodriver and set MAZEWRIGHT_OLD_FIREFOX",
    start(onEnd) {
      const options = { binary: findOldFirefox(), args: ["-headless"] };
      const capabilities = { browserName: "firefox", "moz:firefoxOptions": options };
      return connect(findGeckoDriver() ?? "geckodriver", capabilities, {}, onEnd);
    },
  },
];
