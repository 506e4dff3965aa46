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
import { notify } from "../play/messages.ts";
import { flush } from "../storage/saves.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { currentScene } from "./parts.tsx";
import { closeScreens, openScreen, type ScreenName } from "./route.ts";

/** Each with the test of whether the game on the table has it. */
const SCREENS: [ScreenName & IconName, string, ((scene: Scene) => boolean)?][] = [
  ["games", "Games"],
  ["sheet", "Score sheet", (scene) => scene.hasOpponents],
  ["daily", "Daily deal", (scene) => scene.hasSolver && scene.dealsDiffer],
  ["deal", "Rules and deal", (scene) => scene.dealsDiffer],
  ["deal", "Rules", (scene) => !scene.dealsDiffer],
  ["review", "Review this game", (scene) => scene.hasSolver],
  ["replay", "Replay this game", (scene) => !scene.hasSolver],
  ["statistics", "Statistics"],
  ["share", "Share"],
  ["settings", "Settings"],
  ["help", "How to play"],
  ["keys", "Keyboard shortcuts"],
  ["backup", "Backup and restore"],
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
  notify("To move to the new version, first close your other Solitaire tabs.");
}

async function install(): Promise<void> {
  const offer = installPrompt.peek();
  installPrompt.value = null;
  await offer?.prompt();
}

function offlineLine(): string {
  if (!canInstall) return "Here it plays and saves, but it can't install: that needs HTTPS.";
  return readyOffline.value ? "Ready to play offline." : "Not yet stored for offline play.";
}

export function Menu() {
  const { id, view, previous, deal, title, variant, hasSolver, canRestart } = currentScene();
  return (
    <>
      <ul class="items">
        {updateWaiting.value && (
          <Item icon="restart" label="Move to the new version" run={closingTo(update)} />
        )}
        {hasSolver && view.status === "playing" && (
          <Item icon="hint" label="Can I still win?" run={closingTo(askOutlook)} />
        )}
        {canRestart && <Item icon="restart" label="Restart" run={closingTo(restart)} />}
        {SCREENS.filter(([, , has]) => has?.(currentScene()) ?? true).map(([name, label]) => (
          <Item key={name} icon={name} label={label} run={() => openScreen(name, id)} />
        ))}
        {previous && (
          <Item icon="undo" label="Back to the last game" run={closingTo(() => takeUp(previous))} />
        )}
        {installPrompt.value && <Item icon="install" label="Install" run={closingTo(install)} />}
      </ul>
      <p class="quiet small">
        {title}
        {deal && `, deal ${deal}`}. {variant}.
        <br />
        {offlineLine()} Court figures by Adrian Kennard.{" "}
        <a href="./licences.txt" target="_blank" rel="noreferrer">
          Licences
        </a>
      </p>
    </>
  );
}
