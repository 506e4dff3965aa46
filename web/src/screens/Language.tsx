// The language, and its own letters for the court cards. Changing either loads the page afresh.
import languages from "virtual:languages";
import { useState } from "preact/hooks";
import { keepTime } from "../play/table.ts";
import { flush } from "../storage/saves.ts";
import { choose, chosen, settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { translation, visit } from "../words/language.ts";

/** The game is stored first, and is then opened by the tab's history. */
async function reload(address = location.pathname): Promise<void> {
  keepTime();
  await flush();
  history.replaceState(history.state, "", address);
  location.reload();
}

/** Throws if it can't be had. */
async function speak(language: string): Promise<void> {
  if (!visit) return;
  if (language && language !== "en") await (await fetch(visit.addressOf(language, "first"))).json();
  choose({ language });
  await reload(visit.root + (visit.game ? `${visit.game}/` : ""));
}

export function Language() {
  const [isMissing, setMissing] = useState(false);
  const isChosen = String(chosen.value.language) in languages;
  return (
    <div>
      <label class="label" for="language">
        {t("settings-language")}
      </label>
      <select
        id="language"
        value={isChosen ? visit?.language : ""}
        onChange={({ currentTarget }) => speak(currentTarget.value).catch(() => setMissing(true))}
      >
        <option value="">{t("settings-language-auto")}</option>
        {Object.entries(languages).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      <p class="problem" role="alert">
        {isMissing && t("settings-language-missing")}
      </p>
      {translation.letters && (
        <label class="switch">
          <span>{t("settings-letters", { letters: [...t("court-letters")].join(" ") })}</span>
          <input
            type="checkbox"
            checked={settings.value.localLetters}
            onChange={({ currentTarget }) => {
              choose({ localLetters: currentTarget.checked });
              void reload();
            }}
          />
        </label>
      )}
    </div>
  );
}
