declare module "virtual:courts" {
  const addresses: Record<string, string>;
  export default addresses;
}
