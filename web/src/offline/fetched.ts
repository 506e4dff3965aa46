/** A file of this release can't be had: the network is down, or the host has a newer release. */
export class Missing extends Error {
  constructor() {
    super("Part of Solitaire didn't load, perhaps as it has been updated. Your game is kept");
  }
}

export const fetched = <Module>(module: Promise<Module>) =>
  module.catch((): never => {
    throw new Missing();
  });
