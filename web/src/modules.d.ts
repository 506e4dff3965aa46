declare module "virtual:courts" {
  const addresses: Record<string, string>;
  export default addresses;
}

declare module "virtual:starters" {
  const scenes: import("./engine/types.ts").Scene[];
  export default scenes;
}

declare module "virtual:pack/*" {
  const pack: import("./engine/packs.ts").Pack[];
  export default pack;
}

declare module "virtual:packs" {
  const packs: Record<string, () => Promise<{ default: import("./engine/packs.ts").Pack[] }>>;
  export default packs;
}

declare module "virtual:shelf" {
  const families: import("./screens/search.ts").Family[];
  export default families;
}

declare module "virtual:languages" {
  const names: Record<string, string>;
  export default names;
}
