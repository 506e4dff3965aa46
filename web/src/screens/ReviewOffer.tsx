import { graded } from "../play/reviews.ts";
import { t } from "../words/format.ts";
import { Icon } from "./Icon.tsx";
import { openScreen } from "./route.ts";

/** It shows the game's accuracy, once the review has found it. */
export function ReviewOffer({ id }: { id: string }) {
  const accuracy = graded.value?.id === id ? graded.value.accuracy : null;
  return (
    <button type="button" onClick={() => openScreen("review", id)}>
      <Icon name="review" />
      {t("review-offer", { accuracy })}
    </button>
  );
}
