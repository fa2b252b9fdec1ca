// The native app in a real window under Xvfb, observed through the framebuffer.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, readSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** The background of the enabled main button, in the dark and light themes. */
const ENABLED_COLOURS = [0xe6bb62, 0x7a4f0b];
/** The background of `.big:disabled` in assets/style.css, in the dark and light themes. */
const DISABLED_COLOURS = [0x2f2820, 0xd5c9b1];

/** One Xvfb display, on which the app can be started and killed repeatedly with the same data directory. */
export class NativeWindow {
  /** @type {import("node:child_process").ChildProcess | undefined} */
  app;

  /** Starts Xvfb, but not the app. @param {string} directory receives the framebuffer and the app's data */
  static async open(directory, executablePath = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/pnakotic`) {
    mkdirSync(directory, { recursive: true });
    const displayServer = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "360x640x24", "-fbdir", directory, "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(displayServer.stdout, "data");
    return new NativeWindow(directory, executablePath, displayServer, `:${String(display).trim()}`);
  }

  /** @param {string} directory @param {string} executablePath @param {import("node:child_process").ChildProcess} displayServer @param {string} display */
  constructor(directory, executablePath, displayServer, display) {
    this.directory = directory;
    this.executablePath = executablePath;
    this.displayServer = displayServer;
    this.dataDirectory = `${directory}/data/pnakotic`;
    this.env = { ...process.env, DISPLAY: display, XDG_DATA_HOME: `${directory}/data`, LANG: "C.UTF-8", NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  }

  /** Returns the pixel as 0xRRGGBB. @param {number} x @param {number} y */
  getPixelColour(x, y) {
    const [descriptor, bytes] = [openSync(`${this.directory}/Xvfb_screen0`, "r"), Buffer.alloc(100)];
    readSync(descriptor, bytes, 0, 100, 0);
    // An XWD file: its header, a table of colours, then the rows.
    readSync(descriptor, bytes, 0, 4, bytes.readUInt32BE(0) + 12 * bytes.readUInt32BE(76) + y * bytes.readUInt32BE(48) + 4 * x);
    closeSync(descriptor);
    return bytes.readUInt32LE(0) & 0xffffff;
  }

  /** @param {number} x @param {number} y */
  isAccentPixel = (x, y) => ENABLED_COLOURS.includes(this.getPixelColour(x, y));
  isPrimaryDisabled = () => DISABLED_COLOURS.includes(this.getPixelColour(340, 626));
  isPrimaryEnabled = () => this.isAccentPixel(340, 626);

  /** Returns true once `condition` holds, or false if the app is killed first. Throws after 60 s. @param {() => boolean} condition */
  async waitUntil(condition) {
    for (const startTime = Date.now(); this.app; await sleep(2)) {
      if (condition()) return true;
      if (Date.now() - startTime > 60_000) throw new Error(`timed out after 60 s waiting for ${condition}`);
    }
    return false;
  }

  /** Starts the app in its own process group and returns the process. */
  spawn() {
    return (this.app = spawn(this.executablePath, { env: this.env, detached: true, stdio: "ignore" }));
  }

  /** Starts the app, and returns the top y coordinate of its "Just the wheel" button once the home screen is drawn. */
  async launch() {
    this.spawn();
    const findButtonTop = () => Array.from({ length: 60 }, (_, row) => 140 + 4 * row).find((y) => this.isAccentPixel(30, y) && this.isAccentPixel(30, y + 20));
    await this.waitUntil(() => findButtonTop() !== undefined);
    return findButtonTop() ?? 0;
  }

  /** Opens the game in progress, or else a practice game. */
  async openGame() {
    const buttonTop = await this.launch();
    await sleep(700);
    if (this.readGames().some((game) => !game.isOver)) this.click(200, 66);
    else this.click(90, buttonTop + 126);
    await this.waitUntil(this.isPrimaryEnabled);
  }

  /** Taps the main button. Returns true if it was observed disabled and then enabled; a busy window may skip those frames. */
  async playStep() {
    this.click(300, 606);
    const startTime = Date.now();
    const isOver = () => this.readGames().every((game) => game.isOver);
    await this.waitUntil(() => this.isPrimaryDisabled() || Date.now() - startTime > 3000);
    const wasDisabled = this.isPrimaryDisabled();
    return (await this.waitUntil(() => this.isPrimaryEnabled() || isOver())) && wasDisabled && this.isPrimaryEnabled();
  }

  /** Plays until the first game has `recordCount` records. @param {number} recordCount */
  async playUntilRecordCount(recordCount) {
    while (this.readGames()[0].lines.length < recordCount) await this.playStep();
  }

  /** Clicks at a screen position. @param {number} x @param {number} y */
  click(x, y) {
    execFileSync("xdotool", ["mousemove", `${x}`, `${y}`, "click", "1"], { env: this.env });
  }

  /** Returns each stored game's complete record lines, and whether it has ended. */
  readGames() {
    const names = existsSync(`${this.dataDirectory}/games`) ? readdirSync(`${this.dataDirectory}/games`) : [];
    return names.map((name) => {
      const summaryPath = `${this.dataDirectory}/summaries/${name.slice(0, -1)}`;
      const lines = readFileSync(`${this.dataDirectory}/games/${name}`, "utf8").split("\n").slice(0, -1);
      return { lines, isOver: existsSync(summaryPath) && !readFileSync(summaryPath, "utf8").includes('"ending":null') };
    });
  }

  /** Sends SIGKILL to the app's process group, if it runs, and waits for its exit. */
  async kill() {
    const { app } = this;
    this.app = undefined;
    if (!app?.pid) return;
    process.kill(-app.pid, "SIGKILL");
    await once(app, "exit");
  }

  /** Kills the app and Xvfb. */
  async close() {
    await this.kill();
    this.displayServer.kill();
  }
}
