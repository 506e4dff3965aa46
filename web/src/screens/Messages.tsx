import { computed, effect, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPaint } from "../board/dom.ts";
import { fetchedInWords } from "../offline/fetched.ts";
import { t } from "../words/format.ts";
import { dismiss, notices, remark, spoken } from "../words/notices.ts";
import { Icon } from "./Icon.tsx";
import { placeRemark } from "./remarks.ts";

const REMARK_MS = 4000;
const SHORT_NOTICE = 36;

effect(() => {
  if (!remark.value || remark.value.lasting) return;
  const timer = setTimeout(() => {
    remark.value = null;
  }, REMARK_MS);
  return () => clearTimeout(timer);
});

// A screen reader ignores a text that hasn't changed, so every other one ends in a hard space.
const speech = computed(() => spoken.value.text + (spoken.value.count % 2 ? "\u00a0" : ""));

export function Speech() {
  return (
    <p class="unseen speech" role="status">
      {speech}
    </p>
  );
}

/** The answer to `whyNot`. */
export const answerPanel = signal<ComponentChild>(null);

export const whyNot = async () =>
  (await fetchedInWords(() => import("./Comparison.tsx"))).compare();

/** It has been spoken already. */
export function Remark() {
  const element = useRef<HTMLParagraphElement>(null);
  const now = remark.value;
  useLayoutEffect(() => {
    const place = () => element.current && placeRemark(element.current);
    // The board hears of a new size just after the next frame's callbacks.
    const placeAgain = () => afterPaint(place);
    place();
    addEventListener("resize", placeAgain);
    return () => removeEventListener("resize", placeAgain);
  }, [now]);
  return (
    <>
      {answerPanel.value}
      {now && (now.lead || now.text || now.note || now.offer) && (
        <p ref={element} class="remark">
          <span aria-hidden="true">
            {now.lead && <b>{now.lead} </b>}
            {now.text} {now.note && <i>{now.note}</i>}
          </span>
          {now.offer && (
            <button type="button" onClick={whyNot}>
              {now.offer}
            </button>
          )}
        </p>
      )}
    </>
  );
}

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map((notice) => (
        <div class={notice.text.length > SHORT_NOTICE ? "notice long" : "notice"} key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && (
            <button
              type="button"
              class="button"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <button
            type="button"
            class="round"
            aria-label={t("button-dismiss")}
            onClick={() => dismiss(notice)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
