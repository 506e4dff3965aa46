// One move of a review: what it was, what it cost or gained, and another go at it.
import type { Moment } from "../engine/types.ts";
import { takeUp } from "../play/dealing.ts";
import { attempt } from "../play/table.ts";
import { t } from "../words/format.ts";
import { Icon } from "./Icon.tsx";
import { Choices } from "./parts.tsx";
import { closeScreens, openScreen } from "./route.ts";

export function Ways(props: { moment: Moment; way: number; choose(way: number): void }) {
  const { kind, ways } = props.moment;
  const names = [t("moment-yours"), t("moment-other", { kind })];
  const choices = ways.map((_, way) => [way, names[way] as string] as const);
  return (
    <Choices label={t("moment-show")} choices={choices} value={props.way} choose={props.choose} />
  );
}

interface MomentProps {
  moment: Moment;
  text: string;
  /** The game's name, and the id of its save. */
  game: string;
  id: string;
  back(): void;
  next?(): void;
}

export function MomentText({ moment, text, game, id, back, next }: MomentProps) {
  const { kind, title, habit, before } = moment;

  async function tryAgain(): Promise<void> {
    closeScreens();
    if (await takeUp(id)) attempt("try_again", "glide", before);
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="findings" aria-label={t("timeline-findings")} aria-live="polite" tabIndex={0}>
        <h3>
          <i class={`mark ${kind}`} /> {title}
        </h3>
        <p>{text}</p>
        {habit && (
          <button
            type="button"
            class="row"
            onClick={() => openScreen("lessons", `${game} ${habit[0]}`)}
          >
            {t("moment-lesson", { title: habit[1] })}
            <Icon name="next" />
          </button>
        )}
      </section>
      <div class="buttons">
        <button type="button" class="button" onClick={back}>
          {t("moment-summary")}
        </button>
        {kind !== "find" && kind !== "luck" && (
          <button type="button" class="button main" onClick={tryAgain}>
            {t("moment-try-again")}
          </button>
        )}
        {next && (
          <button type="button" class="button" onClick={next}>
            {t("moment-next")}
          </button>
        )}
      </div>
    </>
  );
}
