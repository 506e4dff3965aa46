declare module "virtual:courts" {
  const addresses: Record<string, string>;
  export default addresses;
}

declare module "virtual:starters" {
  const scenes: import("./engine/types.ts").Scene[];
  export default scenes;
}
