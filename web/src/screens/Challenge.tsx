// A challenge: what there is to beat, the race in the header, and how it came out.
import { computed, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import type { Challenge, Scene } from "../engine/types.ts";
import { type Bout, dealAnother, load, met, onTable, race } from "../play/challenges.ts";
import { seconds } from "../play/clock.ts";
import { newGame, restart } from "../play/dealing.ts";
import { offerWayBack } from "../play/opening.ts";
import { scene } from "../play/table.ts";
import { t } from "../words/format.ts";
import { speak } from "../words/notices.ts";
import { Action } from "./Action.tsx";
import { Icon } from "./Icon.tsx";
import { currentScene } from "./parts.tsx";
import { ReviewOffer } from "./ReviewOffer.tsx";
import { closeScreens, openScreen } from "./route.ts";
import { send } from "./Send.tsx";
import { Card, nameOf, Sides } from "./Sides.tsx";
import { Timeline } from "./Timeline.tsx";

/** What the challenge's screens are about. It is set before they open. */
const bout = signal<Bout>(undefined as never);

function show(screen: "challenge" | "watch", wanted: Bout): void {
  bout.value = wanted;
  openScreen(screen);
}

met.subscribe((brought) => brought && show("challenge", brought));

function showTables(screen: "challenge" | "watch", challenge: Challenge): void {
  const { id, view, result } = currentScene();
  const isOver = view.status !== "playing" || result;
  const own = isOver ? { id, save: ask("table.save") } : undefined;
  show(screen, { challenge, kind: own ? "over" : "under way", own });
}

function ToBeat({ challenge, kind }: Bout) {
  const name = nameOf(challenge);
  return (
    <>
      <p class="judgement">{t("challenge-from", { name, isOwn: kind === "own" })}</p>
      <ul class="sides">
        <Card side={challenge.side} contest={challenge} />
      </ul>
      <p>
        {t("challenge-aim", {
          aim: challenge.byScore ? "score" : challenge.side.outcome === "won" ? "time" : "further",
        })}
      </p>
      <button type="button" class="button main wide" data-first onClick={closeScreens}>
        {currentScene().begun ? t("challenge-carry-on") : t("challenge-play")}
      </button>
    </>
  );
}

function Results({ challenge, kind, id, save }: Bout & { id: string; save: string }) {
  const isOnTable = id === currentScene().id;
  // The game on the table is left as it always is. Any other is kept, as for a link.
  const leave = (asUsual: () => unknown, asForALink: () => Promise<Scene | null>) => () => {
    closeScreens();
    void (isOnTable ? asUsual() : asForALink().then(offerWayBack));
  };
  // A game that has only been replied to has no ghost for Restart to keep.
  const again = () =>
    onTable.peek()?.query === challenge.query ? restart() : race(challenge, true);
  return (
    <>
      <Sides challenge={challenge} save={save} />
      {kind === "reply" && <p>{t("challenge-replied")}</p>}
      <div class="buttons choices">
        <Action run={() => openScreen("watch")}>{t("challenge-watch")}</Action>
        {kind !== "reply" && <Action run={() => send(save)}>{t("challenge-rematch")}</Action>}
        {challenge.canRestart && (
          <Action run={leave(again, () => race(challenge, true))}>
            {t("challenge-try-again")}
          </Action>
        )}
        <Action run={leave(newGame, () => dealAnother(challenge))} main>
          {t("challenge-new-deal")}
        </Action>
      </div>
    </>
  );
}

export function ChallengeScreen() {
  const { challenge, own } = bout.value;
  const { title, variant, deal } = challenge;
  return (
    <>
      <p class="quiet small">{t("menu-game", { title, variant, deal: deal && `${deal}` })}</p>
      {own ? <Results {...bout.value} {...own} /> : <ToBeat {...bout.value} />}
      <p class="quiet small">{t("challenge-trust")}</p>
    </>
  );
}

export function Watch() {
  const { save } = bout.value.challenge;
  return <Timeline line={useMemo(() => ({ first: 0, last: ask("replay.load", save) }), [])} />;
}

const isOver = computed(() => scene.value?.view.status !== "playing");
const ours = computed(() =>
  scene.value?.view.status === "won" ? 100 : (scene.value?.progress ?? 0),
);
// The ghost stands at the start until the first move sets the clock going.
const theirs = computed(() => {
  const steps = scene.value?.begun ? onTable.value?.ghost : undefined;
  return steps?.filter(([second]) => second <= seconds.value).at(-1)?.[1] ?? 0;
});

// A screen reader can ask how the race stands, but is told only when it has been run.
theirs.subscribe((done) => {
  const [challenge, now] = [onTable.peek(), scene.peek()];
  if (done === 100 && challenge && now?.clockRuns)
    speak(t("challenge-ghost-home", { name: nameOf(challenge) }));
});

const Bar = ({ done }: { done: number }) => (
  <i role="img" aria-label={t("challenge-percent", { done })} style={{ "--done": `${done}%` }} />
);

/** It stands among the header's figures, so that the table keeps its place. */
export function Race() {
  const challenge = onTable.value;
  if (!challenge) return null;
  return (
    <div class="race">
      <dt class="unseen">{t("screen-challenge")}</dt>
      <dd>
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => showTables("challenge", challenge)}
        >
          <span>{t("challenge-you")}</span>
          <Bar done={ours.value} />
          <bdi>{challenge.side.name || t("challenge-ghost")}</bdi>
          <Bar done={theirs.value} />
        </button>
      </dd>
    </div>
  );
}

// The link must be made within the tap that sends it, so its code can't wait to be asked for.
effect(() => {
  if (isOver.value) load().catch(() => {});
});

/** For the panel of a game that is over: both results, or else `children`. */
export function Compared({ children }: { children?: ComponentChildren }) {
  const challenge = onTable.value;
  return challenge ? <Sides challenge={challenge} save={ask("table.save")} /> : children;
}

/** For the same panel: sending the game, and watching it or the one that it answered. */
export function Afterwards({ scene }: { scene: Scene }) {
  const challenge = onTable.value;
  const label = challenge ? t("challenge-watch") : t("menu-replay");
  return (
    <div class="afterwards">
      <button type="button" onClick={() => send()}>
        <Icon name="share" />
        {challenge ? t("challenge-rematch") : t("screen-send")}
      </button>
      {(scene.hasOpponents || (scene.hasSolver && scene.view.status === "won")) && !challenge ? (
        <ReviewOffer id={scene.id} />
      ) : (
        <button
          type="button"
          aria-label={label}
          onClick={() =>
            challenge ? showTables("watch", challenge) : openScreen("replay", scene.id)
          }
        >
          <Icon name="replay" />
          {challenge ? t("challenge-watch-short") : t("screen-replay")}
        </button>
      )}
    </div>
  );
}
