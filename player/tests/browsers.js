// Starts and stops Firefox and WebKit, each behind its WebDriver server.
//
// The programs are looked for on the PATH: firefox-esr and geckodriver, WebKitWebDriver and Xvfb.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { constants, tmpdir } from "node:os";
import { delimiter, join } from "node:path";

import { Session, until } from "./webdriver.js";

/** For each browser, what starts its driver on `port` and gives the capabilities to ask it for. */
export const BROWSERS = {
  async Firefox(programs, port) {
    const binary = find("firefox-esr", "Debian's firefox-esr");
    const driver = find("geckodriver", "conda-forge's geckodriver");
    // These keep the browser's own services off the network. The first pref needs the variable.
    const prefs = {
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "network.dns.disabled": true,
    };
    programs.run(driver, ["--port", port], { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" });
    return { "moz:firefoxOptions": { binary, args: ["-headless"], prefs } };
  },

  async WebKit(programs, port) {
    const driver = find("WebKitWebDriver", "Debian's webkit2gtk-driver");
    // Xvfb picks a free display, and prints its number when it is ready.
    const screen = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
    programs.run(find("Xvfb", "Debian's xvfb"), screen);
    const [display] = await programs.until("a display", () => programs.output.match(/^\d+$/m));
    programs.run(driver, [`--port=${port}`], { DISPLAY: `:${display}`, NO_AT_BRIDGE: "1" });
    return {};
  },
};

function find(program, source) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  return paths.find(existsSync) ?? assert.fail(`${program} is not on the PATH: install ${source}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** The programs behind one browser, with a home folder of their own. */
class Programs {
  /** All that they have printed. */
  output = "";
  #home = mkdtempSync(join(tmpdir(), "slidegen-browser-"));
  #children = [];

  constructor() {
    process.on("exit", () => this.stop());
  }

  run(program, args, variables = {}) {
    const env = { PATH: process.env.PATH, HOME: this.#home, TMPDIR: this.#home, ...variables };
    // Each leads a process group, so that all that it starts can be killed with it.
    const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    child.on("error", (error) => (this.output += `${error.message}\n`));
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.output += text));
    }
    this.#children.push(child);
  }

  /** Waits for `probe` to give something, but no longer once a program has ended. */
  until(what, probe) {
    return until(what, () => {
      const ended = this.#children.find((it) => (it.exitCode ?? it.signalCode) !== null);
      assert.ok(!ended, `${ended?.spawnfile} has ended`);
      return probe();
    });
  }

  stop() {
    for (const child of this.#children.splice(0).filter((it) => it.pid)) {
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      try {
        // Xvfb must be left to remove its socket.
        process.kill(-child.pid, child.spawnfile.endsWith("Xvfb") ? "SIGTERM" : "SIGKILL");
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 10 });
  }
}

// A signal would end this process without its "exit" event, and leave the browsers running.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Starts one of `BROWSERS`. Gives its `page`, and a way to `stop` it. */
export async function launch(start) {
  const programs = new Programs();
  try {
    const port = await freePort();
    const capabilities = await start(programs, port);
    const server = `http://127.0.0.1:${port}`;
    await programs.until("the driver", () => fetch(`${server}/status`).catch(() => false));
    return { page: await Session.start(server, capabilities), stop: () => programs.stop() };
  } catch (cause) {
    programs.stop();
    throw new Error(`the browser did not start: ${cause.message}\n${programs.output}`, { cause });
  }
}
