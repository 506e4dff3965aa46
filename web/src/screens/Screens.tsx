// The one dialog, showing whichever screen is on top.
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Backup } from "./Backup.tsx";
import { Daily } from "./Daily.tsx";
import { Deal } from "./Deal.tsx";
import { Games } from "./Games.tsx";
import { Help } from "./Help.tsx";
import { Icon } from "./Icon.tsx";
import { Keys } from "./Keys.tsx";
import { Menu } from "./Menu.tsx";
import { currentScene } from "./parts.tsx";
import { Replay, Review } from "./Review.tsx";
import { backOneScreen, closeScreens, type ScreenName, trail } from "./route.ts";
import { Settings } from "./Settings.tsx";
import { Share } from "./Share.tsx";
import { ScoreSheet } from "./Sheet.tsx";
import { Statistics } from "./Statistics.tsx";

const SCREENS: Record<ScreenName, [string, ComponentType<{ subject?: string }>]> = {
  menu: ["Menu", Menu],
  deal: ["Rules and deal", Deal],
  statistics: ["Statistics", Statistics],
  games: ["Games", Games],
  daily: ["Daily deal", Daily],
  review: ["Review", Review],
  replay: ["Replay", Replay],
  sheet: ["Score sheet", ScoreSheet],
  share: ["Share", Share],
  settings: ["Settings", Settings],
  backup: ["Backup and restore", Backup],
  help: ["How to play", Help],
  keys: ["Keyboard shortcuts", Keys],
};

export function Screens() {
  const dialog = useRef<HTMLDialogElement>(null);
  const page = useRef<HTMLElement>(null);
  const { name, subject } = trail.value.at(-1) ?? { name: "menu" };
  const [usual, Screen] = SCREENS[name];
  const title = name === "deal" && !currentScene().dealsDiffer ? "Rules" : usual;

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    element?.addEventListener("click", ({ target }) => target === element && closeScreens());
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(() => page.current?.focus(), [name]);

  return (
    <dialog
      ref={dialog}
      class={name === "replay" ? "review" : name}
      aria-labelledby="screen-title"
      onClose={closeScreens}
    >
      <div class="screen-top">
        {trail.value.length > 1 && (
          <button type="button" class="round" aria-label="Back" onClick={backOneScreen}>
            <Icon name="back" />
          </button>
        )}
        <h2 id="screen-title">{title}</h2>
        <button type="button" class="round" aria-label="Close" onClick={closeScreens}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section key={name} ref={page} class="screen" aria-labelledby="screen-title" tabIndex={0}>
        <Screen subject={subject} />
      </section>
    </dialog>
  );
}
