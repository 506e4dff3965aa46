import { computed, effect } from "@preact/signals";
import { dismiss, notices, remark, spoken } from "../play/messages.ts";
import { Icon } from "./Icon.tsx";

const REMARK_MS = 4000;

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

/** It has been spoken already. */
export function Remark() {
  return (
    remark.value && (
      <p class="remark" aria-hidden="true">
        {remark.value.text}
      </p>
    )
  );
}

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map((notice) => (
        <div class="notice" key={notice.text}>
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
          <button type="button" class="round" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
