import { t } from "../words/format.ts";
import { loadWords } from "../words/language.ts";

/** A file of this release can't be had: the network is down, or the host has a newer release. */
export class Missing extends Error {
  constructor() {
    super(t("app-missing"));
  }
}

export const fetched = <Module>(module: Promise<Module>) =>
  module.catch((): never => {
    throw new Missing();
  });

/** For code that words its labels as it loads, so that its words must come first. */
export const fetchedInWords = <Module>(load: () => Promise<Module>) =>
  fetched(loadWords().then(load));
