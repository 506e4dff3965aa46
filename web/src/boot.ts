// Inlined in the page, and built for browsers far older than the game is. Whatever stops the game
// from starting, this gives a sentence and a way on. It also chooses the language, so that its
// words are fetched beside the game's code.
import type { Visit } from "./words/language.ts";

{
  const SLOW_MS = 4000;
  const HEAD_START_MS = 150;
  const RETRY_MS = 2000;
  const box = document.getElementById("boot") as HTMLElement;
  const line = box.firstElementChild as HTMLElement;
  const { said, digest, directions } = JSON.parse(box.dataset.facts as string);
  const t = (id: string): string => said[id];
  const entry = document.querySelector("script[type=module][src]") as HTMLScriptElement;
  const { src } = entry;
  const root = new URL("..", src).href;
  let stopped = false;
  /** The game may start, but can't be shown properly. */
  let unfit = false;

  const tryAgain = () => {
    const reload = () => location.reload();
    if (!stopped || !navigator.serviceWorker) return reload();
    setTimeout(reload, RETRY_MS);
    // The offline copy may be what is broken, but it goes only if the host can replace it.
    fetch(`${root}sw.js`, { cache: "no-store" })
      .then(({ ok }) => (ok ? navigator.serviceWorker.getRegistration() : undefined))
      .then((registration) => registration?.unregister())
      .then(reload, reload);
  };
  const button = box.appendChild(document.createElement("button"));
  button.onclick = tryAgain;

  const tell = (text: string, final: boolean) => {
    if (stopped) return;
    stopped = final;
    line.textContent = text;
    button.textContent = t("boot-retry");
    box.hidden = false;
  };

  const isRecent = () => {
    let hasModuleWorkers = false;
    const options = {
      get type(): never {
        hasModuleWorkers = true;
        throw "No worker is wanted";
      },
    };
    try {
      new Worker("sw.js", options).terminate();
    } catch {
      // Only a browser that knows of module workers asks for the type.
    }
    const names = ["at", "findLast"].every((name) => name in Array.prototype);
    return (
      hasModuleWorkers && names && "HTMLDialogElement" in window && CSS.supports("overflow", "clip")
    );
  };

  const fail = (event: Event) => {
    const { target } = event;
    if (event instanceof ErrorEvent && !event.filename.includes("/assets/")) return;
    if (target instanceof Element) {
      if (!target.matches("script, [rel=stylesheet]")) return;
      if (target.matches(`link[href*="assets/"]`)) unfit = true;
    }
    tell(t("boot-failed"), true);
  };

  const known = (tag?: unknown) => {
    const code = `${tag}`.toLowerCase().split(/[-_]/)[0] as string;
    return typeof directions[code] === "string" ? code : "";
  };

  /** A link's language is kept, and so is a page's until the player has chosen one. */
  const chosen = (ofLink: string, ofPage: string) => {
    try {
      const settings = JSON.parse(localStorage["solitaire.settings"] ?? '{"format":1}');
      const kept = ofLink || known(settings.language) || ofPage;
      if (kept && kept !== settings.language) {
        settings.language = kept;
        localStorage["solitaire.settings"] = JSON.stringify(settings);
      }
      return kept;
    } catch {
      return "";
    }
  };

  const startVisit = (): Visit => {
    const folders =
      location.href.slice(root.length).split(/[?#]/)[0]?.split("/").slice(0, -1) ?? [];
    const ofPage = known(folders[0]) && known(folders.shift());
    const [game, field] = [folders[0], /[?&]lang=([^&]*)/];
    const ofLink = known(field.exec(location.search)?.[1]);
    const stored = chosen(ofLink, ofPage);
    const language =
      ofLink || ofPage || stored || navigator.languages.map(known).find(Boolean) || "en";
    // What is left of the query is the engine's to read.
    const rest = location.search.replace(field, "").slice(1);
    const query = rest && game && !/(^|&)game=/.test(rest) ? `game=${game}&${rest}` : rest;
    if (query !== location.search.slice(1))
      history.replaceState(history.state, "", location.pathname + (query && `?${query}`));

    const addressOf = (code: string, part: string) =>
      `${root}assets/words-${code}-${part}-${digest}.json`;
    const visit: Visit = { root, language, game, addressOf };
    const speak = (code: string, tag = code) => {
      visit.language = code;
      Object.assign(document.documentElement, { lang: tag, dir: directions[code] });
      const manifest = `${root}manifest${code === "en" ? "" : `-${code}`}.webmanifest`;
      document.querySelector("[rel=manifest]")?.setAttribute("href", manifest);
    };
    if (language !== (ofPage || "en")) {
      document.getElementById("about")?.remove();
      speak(language);
    }
    if (language === "en") return visit;
    // The game words its labels as it loads, so it must wait. A script that has been moved to
    // another document is fetched, but never run.
    document.implementation.createHTMLDocument().adoptNode(entry);
    fetch(addressOf(language, "first"))
      .then((answer) => answer.json())
      .then((first) => {
        visit.first = first;
        Object.assign(said, first.boot);
        speak(language, first.words.locale);
      })
      // A game in English is better than none.
      .catch(() => speak("en"))
      .then(() => {
        const script = document.createElement("script");
        document.head.append(Object.assign(script, { type: "module", src }));
      });
    return visit;
  };

  // Asked for at once, the interpreter would take a slow line from the first deal.
  setTimeout(
    () => document.getElementById("interpreter")?.setAttribute("rel", "preload"),
    HEAD_START_MS,
  );

  box.hidden = true;
  box.className = "watching";
  if (!isRecent()) tell(t("boot-too-old"), true);
  if (!window.WebAssembly) tell(t("boot-no-webassembly"), true);
  unfit = stopped;
  if (!unfit) Object.assign(window, { visit: startVisit() });
  const timer = setTimeout(() => tell(t("boot-slow"), false), SLOW_MS);
  addEventListener("error", fail, true);
  addEventListener("unhandledrejection", fail);
  addEventListener("started", () => {
    clearTimeout(timer);
    removeEventListener("error", fail, true);
    removeEventListener("unhandledrejection", fail);
    // A fault that the game has outlived was in a script that an app or an extension put here.
    if (!unfit) box.remove();
  });
}
