import { effect, signal } from "@preact/signals";
import { tellIfLate } from "../play/faults.ts";
import { scene } from "../play/table.ts";
import { settings } from "../storage/settings.ts";
import { Buttons, Offer } from "./Buttons.tsx";
import { Header } from "./Header.tsx";
import { later, loadScreens } from "./later.ts";
import { Notices, Remark, Speech } from "./Messages.tsx";
import { Outcome } from "./Outcome.tsx";
import { openScreens } from "./route.ts";
import { Stage } from "./Stage.tsx";
import { stockAtBottom } from "./stock-side.ts";
import { Table } from "./Table.tsx";
import { Toolbar } from "./Toolbar.tsx";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const prefersDark = signal(systemDark.matches);
systemDark.addEventListener("change", () => {
  prefersDark.value = systemDark.matches;
});

effect(() => {
  const { theme, table, back, leftHanded, fourColour, largePrint } = settings.value;
  const root = document.documentElement;
  const dark = theme === "auto" ? prefersDark.value : theme === "dark";
  Object.assign(root.dataset, { theme: dark ? "dark" : "light", table, back });
  const classes = {
    "left-handed": leftHanded,
    "stock-bottom": stockAtBottom.value,
    "four-colour": fourColour,
    "large-print": largePrint,
    "hide-score": settings.value.hideScore,
    "highlight-free": settings.value.highlightFree,
  };
  for (const [name, on] of Object.entries(classes)) root.classList.toggle(name, on);
  const edge = getComputedStyle(root).getPropertyValue("--felt-edge");
  if (edge) document.querySelector("meta[name=theme-color]")?.setAttribute("content", edge);
});

// The cards take the article's place, and the table has its own heading.
scene.subscribe((now) => {
  const article = document.getElementById("about");
  if (!now || !article) return;
  article.hidden = true;
  article.querySelector("h1")?.remove();
});

function OpenScreen() {
  if (openScreens.value.length === 0) return null;
  const Screens = later.value?.Screens;
  if (!Screens) {
    const loading = loadScreens();
    tellIfLate(loading);
    loading.catch((fault) => {
      openScreens.value = [];
      throw fault;
    });
  }
  return Screens && <Screens />;
}

const FirstLesson = () => later.value && <later.value.LessonOffer />;

export function App() {
  return (
    <>
      <Header />
      <main>
        <Stage
          table={
            <>
              <Table />
              <Buttons />
              <Offer />
            </>
          }
        >
          <Outcome />
          <Remark />
          <Notices />
          <FirstLesson />
        </Stage>
        <Speech />
      </main>
      <Toolbar />
      <OpenScreen />
    </>
  );
}
