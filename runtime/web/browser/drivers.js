// Debian's Firefox and WebKitGTK, which Playwright cannot drive, behind one WebDriver client.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";

/** Selenium would try to download a program that it is not given the path of. */
function pathOf(program) {
  try {
    return execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();
  } catch {
    throw new Error(`${program} is not installed. See .ci/other-browsers.`);
  }
}

async function startFirefox() {
  const options = new firefox.Options()
    .setBinary(pathOf("firefox-esr"))
    .addArguments("-headless")
    .enableBidi();
  const driver = firefox.Driver.createSession(
    options,
    new firefox.ServiceBuilder(pathOf("geckodriver")).build(),
  );
  const [context, bidi] = [await driver.getWindowHandle(), await driver.getBidi()];
  // Firefox's window cannot be made as narrow as a phone, but its viewport can.
  const resize = (viewport) =>
    bidi.send({ method: "browsingContext.setViewport", params: { context, viewport } });
  return { driver, resize };
}

/** It has no headless mode, so it needs a display such as `xvfb-run` gives. */
async function startWebKit(folder) {
  // The toolbar would otherwise keep the window wider than a phone.
  mkdirSync(join(folder, "gtk-3.0"));
  writeFileSync(join(folder, "gtk-3.0/gtk.css"), "* { min-width: 0; margin: 0; padding: 0; }");
  const service = new remote.DriverService.Builder(pathOf("WebKitWebDriver"))
    .setLoopback(true)
    .setEnvironment({ ...process.env, XDG_CONFIG_HOME: folder })
    .build();
  const executor = new http.Executor(service.start().then((url) => new http.HttpClient(url)));
  const driver = WebDriver.createSession(executor, { browserName: "MiniBrowser" }, () => service.kill());
  await driver.getSession();
  const resize = async ({ width, height }) => {
    const [across, down] = await driver.executeScript(() => [
      outerWidth - innerWidth,
      outerHeight - innerHeight,
    ]);
    await driver
      .manage()
      .window()
      .setRect({ width: width + across, height: height + down });
  };
  return { driver, resize };
}

/** Each takes a folder for its settings, and gives a `driver` and a way to `resize` the page. */
export const BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };
