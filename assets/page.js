// The features that only the page's script can provide, shared by the web app and the native web views.
// Rust sends the messages of src/device/message.rs to `pnakotic.handleMessage`.

/** @typedef {{ keepAwake(isEnabled: boolean): void, saveFile(name: string, text: string): void, shareFile(name: string, text: string): void, shareLink(link: string): void }} AndroidHost */
/** @typedef {{ title: string, description: string, reloadLabel: string, exportLabel: string }} CrashText */

(() => {
  /** Returns the Android activity's interface, if there is one. @returns {AndroidHost | undefined} */
  const getAndroidHost = () => Reflect.get(window, "PnakoticHost");

  /** @type {CrashText} */
  let crashText = { title: "Something went wrong", description: "Your games are saved up to the last finished step.", reloadLabel: "Reload", exportLabel: "Export my games" };
  let isWakeLockRequested = false;
  /** The lock that is held or being requested. @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let wakeLock;
  /** @type {AudioContext | undefined} */
  let audioContext;
  /** A reference is kept because iOS otherwise collects the input before a file is chosen. @type {HTMLInputElement | undefined} */
  let fileInput;
  /** The utterance that is playing or waits for its voice. @type {SpeechSynthesisUtterance | undefined} */
  let utterance;
  /** Only WebKit defines `standalone`. It speaks outside a tap's handler only once it has spoken inside one. */
  let isSpeechBlocked = "standalone" in navigator;
  /** The function that stops the music, and the one that stops the sound effects. @type {Map<boolean, () => void>} */
  const audioStoppers = new Map();
  const VOICE_LIST_TIMEOUT_MS = 1500;

  /** Acquires or releases the lock as requested. The system may refuse or drop it, so this also runs on each tap. @param {Event} [event] */
  function syncWakeLock(event) {
    const isNeeded = isWakeLockRequested && document.visibilityState === "visible";
    wakeLock = Promise.resolve(wakeLock).then((lock) => {
      if (isNeeded && lock && !lock.released && event?.type !== "visibilitychange") return lock;
      void lock?.release();
      return isNeeded ? navigator.wakeLock?.request("screen") : undefined;
    }).catch(() => undefined);
  }

  /** @param {number} delaySeconds @param {number} frequencyHz @param {number} durationSeconds @param {number} volume */
  function playTone(delaySeconds, frequencyHz, durationSeconds, volume) {
    audioContext ??= new AudioContext();
    const startTime = audioContext.currentTime + delaySeconds;
    const oscillator = new OscillatorNode(audioContext, { type: "triangle", frequency: frequencyHz });
    const amplifier = new GainNode(audioContext, { gain: 0 });
    oscillator.frequency.setValueAtTime(frequencyHz, startTime).exponentialRampToValueAtTime(frequencyHz / 2, startTime + durationSeconds);
    amplifier.gain.setValueAtTime(volume, startTime).exponentialRampToValueAtTime(0.001, startTime + durationSeconds);
    oscillator.connect(amplifier).connect(audioContext.destination);
    oscillator.start(startTime);
    oscillator.stop(startTime + durationSeconds);
  }

  /** Returns an on-device voice for `language`, preferring the user's region. Browsers load their voices asynchronously. @param {string} language */
  async function findLocalVoice(language) {
    if (!window.speechSynthesis) return undefined;
    /** Android separates the region with an underscore. @param {SpeechSynthesisVoice} voice */
    const getTag = (voice) => voice.lang.replace("_", "-");
    const listVoices = () => speechSynthesis.getVoices().filter((voice) => voice.localService && getTag(voice).split("-")[0] === language);
    if (listVoices().length === 0) {
      await new Promise((resolve) => {
        setTimeout(resolve, VOICE_LIST_TIMEOUT_MS);
        speechSynthesis.addEventListener("voiceschanged", resolve, { once: true, signal: AbortSignal.timeout(VOICE_LIST_TIMEOUT_MS) });
      });
    }
    const voices = listVoices();
    return voices.find((voice) => voice.default) ?? voices.find((voice) => navigator.languages.includes(getTag(voice))) ?? voices[0];
  }

  /** @param {ShareData} data @returns {Promise<"shared" | "cancelled" | "unavailable">} */
  async function openShareSheet(data) {
    if (!navigator.canShare?.(data)) return "unavailable";
    return navigator.share(data).then(() => "shared", (/** @type {Error} */ error) => (error.name === "AbortError" ? "cancelled" : "unavailable"));
  }

  /** The router rejects a fragment that does not start with a slash. */
  function normalizeFragment() {
    if (/^#[^/]/.test(location.hash)) history.replaceState(history.state, "", `#/${location.hash.slice(1)}`);
  }

  /** One handler for each message type. It receives the message and the payload. */
  const handlers = {
    /** @param {{ isEnabled: boolean }} message */
    setWakeLock({ isEnabled }) {
      isWakeLockRequested = isEnabled;
      getAndroidHost()?.keepAwake(isEnabled);
      syncWakeLock();
    },

    /** @param {{ hasSpin: boolean, hasImpact: boolean, isSoundOn: boolean, isVibrationOn: boolean }} message */
    playFeedback({ hasSpin, hasImpact, isSoundOn, isVibrationOn }) {
      const isMotionReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
      const tickIntervalsMs = !hasSpin ? [] : isMotionReduced ? [120] : [50, 60, 75, 95, 120, 155, 200, 245];
      const playEffects = () => {
        if (isVibrationOn) navigator.vibrate?.([...tickIntervalsMs.flatMap((interval) => [8, interval - 8]), hasImpact ? 140 : 0]);
        if (!isSoundOn || !("AudioContext" in window)) return;
        let delaySeconds = 0;
        for (const interval of tickIntervalsMs) {
          playTone(delaySeconds, 1400, 0.025, 0.08);
          delaySeconds += interval / 1000;
        }
        if (hasImpact) playTone(delaySeconds, 130, 0.4, 0.6);
        void audioContext?.resume();
      };
      // It runs after the paint, since the audio device may still have to start.
      requestAnimationFrame(() => setTimeout(playEffects, 20));
    },

    /** @param {{ isMusic: boolean }} message @param {string} playlist */
    playAudio({ isMusic }, playlist) {
      audioStoppers.get(isMusic)?.();
      const tracks = playlist.split("\n").filter(Boolean);
      if (tracks.length === 0) return;
      const [player, controller] = [Object.assign(new Audio(), { volume: isMusic ? 0.5 : 1 }), new AbortController()];
      const { signal } = controller;
      // After a reload, the browser allows playback only from the next tap on.
      const startPlayback = () => void player.play().catch((/** @type {Error} */ error) => isMusic && error.name === "NotAllowedError" && addEventListener("click", startPlayback, { once: true, signal }));
      /** @param {number} index */
      const playTrack = (index) => {
        player.src = `data:audio/ogg;base64,${tracks[index]}`;
        player.onended = () => (isMusic || index + 1 < tracks.length) && playTrack((index + 1) % tracks.length);
        startPlayback();
      };
      audioStoppers.set(isMusic, () => (controller.abort(), player.pause()));
      playTrack(0);
    },

    /** Starting the audio device can take 400 ms, which must not delay the first spin. */
    prepareAudio: () => void setTimeout(() => (audioContext ??= window.AudioContext && new AudioContext()), 100),

    /** Without a `voice`, the browser could send the text to a server, so nothing is spoken. @param {{ text: string, language: string }} message */
    async speakText({ text, language }) {
      if (!window.speechSynthesis) return;
      handlers.cancelSpeech();
      const requested = (utterance = new SpeechSynthesisUtterance(text));
      const voice = await findLocalVoice(language);
      if (voice && utterance === requested) speechSynthesis.speak(Object.assign(requested, { voice, lang: voice.lang }));
    },

    cancelSpeech() {
      utterance = undefined;
      window.speechSynthesis?.cancel();
      if (isSpeechBlocked && navigator.userActivation?.isActive) {
        isSpeechBlocked = false;
        window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
      }
    },

    /** @param {{ language: string }} message */
    hasLocalVoice: async ({ language }) => Boolean(await findLocalVoice(language)),

    /** @param {{ selectors: string[], isForced: boolean }} message */
    moveFocus({ selectors, isForced }) {
      const focusTarget = () => {
        const focused = document.activeElement;
        if (!isForced && focused && focused !== document.body && !focused.matches(":disabled, h1, .question h2")) return;
        const target = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
        if (target instanceof HTMLElement && !focused?.matches("input")) target.focus({ preventScroll: true });
      };
      requestAnimationFrame(() => setTimeout(focusTarget));
    },

    /** @param {{ language: string, theme: string, crashText: CrashText }} message */
    applyDocumentSettings(message) {
      document.documentElement.lang = message.language;
      document.documentElement.dataset.theme = message.theme;
      crashText = message.crashText;
      dispatchEvent(new Event("settings-applied"));
    },

    /** Only the built site listens to this event. */
    installOfflineCache: () => dispatchEvent(new Event("install")),

    async requestPersistentStorage() {
      if (await navigator.storage?.persist?.().catch(console.warn)) return "persistent";
      // Only WebKit defines `standalone`, which is true in a home-screen app.
      return Reflect.get(navigator, "standalone") === false ? "evictableUntilInstalled" : "evictable";
    },

    /** @param {{ name: string }} message @param {string} text */
    saveFile({ name }, text) {
      if (getAndroidHost()) return getAndroidHost()?.saveFile(name, text);
      const href = URL.createObjectURL(new File([text], name, { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    /** @param {{ name: string }} message @param {string} text */
    async shareFile({ name }, text) {
      getAndroidHost()?.shareFile(name, text);
      // Chromium does not share a file whose name ends in .json.
      return getAndroidHost() ? "shared" : openShareSheet({ files: [new File([text], `${name}.txt`, { type: "text/plain" })] });
    },

    /** @param {{ link: string }} message */
    async shareLink({ link }) {
      getAndroidHost()?.shareLink(link);
      if (getAndroidHost() || (await openShareSheet({ text: link })) !== "unavailable") return "shared";
      return navigator.clipboard.writeText(link).then(() => "copied");
    },

    /** @param {{ maxBytes: number, isBinary: boolean }} message @returns {Promise<string | number | false | null>} the text, an excessive size, false for a read error, or null if cancelled */
    pickFile: ({ maxBytes, isBinary }) =>
      new Promise((resolve) => {
        fileInput = Object.assign(document.createElement("input"), { type: "file" });
        fileInput.oncancel = () => resolve(null);
        fileInput.onchange = () => {
          const file = fileInput?.files?.[0];
          if (!file || file.size > maxBytes) return resolve(file?.size ?? null);
          // Unlike `file.text()`, FileReader honours a byte-order mark, so it reads UTF-16 too.
          const reader = new FileReader();
          reader.onloadend = () => resolve(typeof reader.result === "string" && (isBinary ? (reader.result.split(",")[1] ?? "") : reader.result));
          if (isBinary) reader.readAsDataURL(file);
          else reader.readAsText(file);
        };
        fileInput.click();
      }),

    /** No Rust code runs after a panic, so both buttons reload the page. @param {{ detail: string }} message */
    showCrashScreen({ detail }) {
      console.error(detail);
      if (document.getElementById("crash")) return;
      /** @param {string} tag @param {object} properties */
      const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);
      /** @param {string} hash */
      const bindReload = (hash) => () => {
        location.hash = hash;
        location.reload();
      };
      const screen = createElement("main", { id: "crash", className: "page body" });
      screen.append(
        createElement("h1", { textContent: crashText.title }),
        createElement("p", { textContent: crashText.description, role: "alert" }),
        createElement("p", { textContent: detail, className: "muted small" }),
        createElement("button", { textContent: crashText.exportLabel, onclick: bindReload("#/backup") }),
        createElement("button", { textContent: crashText.reloadLabel, className: "big", onclick: bindReload(location.hash) }),
      );
      document.body.replaceChildren(screen);
    },
  };

  const pnakotic = {
    /** @param {string} json the message @param {string} payload a text that may be too large to escape as JSON @returns {Promise<string>} the reply as JSON */
    async handleMessage(json, payload) {
      /** @type {{ type: keyof typeof handlers }} */
      const message = JSON.parse(json);
      return JSON.stringify((await Reflect.apply(handlers[message.type], handlers, [message, payload])) ?? null);
    },

    /** Returns the text of the asset at `path`. The built site defines `fetchAsset`, which verifies it; `dx serve` has no hashes. @param {string} path */
    async fetchText(path) {
      /** @type {Response} */
      const response = await (Reflect.get(window, "fetchAsset") ?? fetch)(path);
      if (!response.ok) throw new Error(`${path} returned status ${response.status}`);
      return response.text();
    },

    /** Shows the crash screen for `error`. @param {unknown} error */
    reportFatalError: (error) => handlers.showCrashScreen({ detail: String(error) }),
  };

  normalizeFragment();
  addEventListener("popstate", normalizeFragment);
  document.addEventListener("visibilitychange", syncWakeLock);
  addEventListener("click", syncWakeLock);
  addEventListener("keydown", (event) => {
    const closeButton = document.querySelector(".sheet .back");
    if (event.key === "Escape" && closeButton instanceof HTMLElement) closeButton.click();
  });
  // A trap, such as running out of memory, bypasses Rust's panic hook.
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && pnakotic.reportFatalError(event.error));
  Object.assign(window, { pnakotic });
})();
