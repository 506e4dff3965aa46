import { selection } from "../board/hand.ts";
import type { Scene } from "../engine/types.ts";
import {
  canInstall,
  installPrompt,
  readyOffline,
  takeUpdate,
  updateWaiting,
} from "../offline/releases.ts";
import { askOutlook } from "../play/coach.ts";
import { restart, takeUp } from "../play/dealing.ts";
import { flush } from "../storage/saves.ts";
import { t } from "../words/format.ts";
import { visit } from "../words/language.ts";
import { notify } from "../words/notices.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { whyNot } from "./Messages.tsx";
import { currentScene } from "./parts.tsx";
import { closeScreens, openScreen, type ScreenName } from "./route.ts";
import { send } from "./Send.tsx";

/** Each with the test of whether the game on the table has it. */
const SCREENS: [ScreenName & IconName, string, ((scene: Scene) => boolean)?][] = [
  ["games", t("button-games")],
  ["sheet", t("button-score-sheet"), (scene) => scene.hasOpponents],
  ["daily", t("screen-daily"), (scene) => scene.hasSolver && scene.dealsDiffer],
  ["lessons", t("screen-lessons")],
  ["puzzles", t("screen-puzzles"), (scene) => scene.hasSolver],
  ["deal", t("screen-deal"), (scene) => scene.dealsDiffer],
  ["deal", t("screen-rules"), (scene) => !scene.dealsDiffer],
  ["review", t("menu-review"), (scene) => scene.hasSolver],
  ["review", t("menu-review-hand"), (scene) => Boolean(scene.view.sheet?.rows.length)],
  ["replay", t("menu-replay"), (scene) => !scene.hasSolver || scene.view.status !== "playing"],
  ["statistics", t("button-statistics")],
  ["share", t("screen-share")],
  ["settings", t("screen-settings")],
  ["help", t("screen-help")],
  ["keys", t("screen-keys")],
  ["backup", t("screen-backup")],
];

function Item({ icon, label, run }: { icon: IconName; label: string; run(): void }) {
  return (
    <li>
      <button type="button" onClick={run}>
        <Icon name={icon} />
        {label}
      </button>
    </li>
  );
}

const closingTo = (action: () => unknown) => () => {
  closeScreens();
  void action();
};

async function update(): Promise<void> {
  await flush();
  await takeUpdate();
  notify(t("menu-close-tabs"));
}

async function install(): Promise<void> {
  const offer = installPrompt.peek();
  installPrompt.value = null;
  await offer?.prompt();
}

function offlineLine(): string {
  if (!canInstall) return t("menu-needs-https");
  return readyOffline.value ? t("menu-offline-ready") : t("menu-offline-not-ready");
}

export function Menu() {
  const { id, view, previous, deal, title, variant, hasSolver, canRestart, moves } = currentScene();
  const subjects: Partial<Record<ScreenName, string>> = { lessons: view.game, puzzles: view.game };
  return (
    <>
      <ul class="items">
        {updateWaiting.value && (
          <Item icon="restart" label={t("menu-update")} run={closingTo(update)} />
        )}
        {hasSolver && view.status === "playing" && (
          <Item icon="hint" label={t("button-can-i-win")} run={closingTo(askOutlook)} />
        )}
        {hasSolver && view.status !== "won" && (selection.value.length > 0 || moves > 0) && (
          <Item
            icon="help"
            label={selection.value.length ? t("why-not") : t("why-not-last")}
            run={closingTo(whyNot)}
          />
        )}
        {view.recall && view.status === "playing" && (
          <Item icon="deal" label={view.recall.title} run={() => openScreen("recall")} />
        )}
        {canRestart && <Item icon="restart" label={t("button-restart")} run={closingTo(restart)} />}
        {view.status !== "playing" && (
          <Item icon="share" label={t("screen-send")} run={() => send()} />
        )}
        {SCREENS.filter(([, , has]) => has?.(currentScene()) ?? true).map(([name, label]) => (
          <Item
            key={name}
            icon={name}
            label={label}
            run={() => openScreen(name, subjects[name] ?? id)}
          />
        ))}
        {previous && (
          <Item icon="undo" label={t("menu-last-game")} run={closingTo(() => takeUp(previous))} />
        )}
        {installPrompt.value && (
          <Item icon="install" label={t("menu-install")} run={closingTo(install)} />
        )}
      </ul>
      <p class="quiet small">
        {t("menu-game", { title, variant, deal: deal && `${deal}` })}
        <br />
        {offlineLine()} {t("menu-credit")}{" "}
        <a href={`${visit?.root ?? "./"}licences.txt`} target="_blank" rel="noreferrer">
          {t("menu-licences")}
        </a>
      </p>
    </>
  );
}
