// The bundle's format. It loads no renderer.
export * from "./contents";
export * from "./differences";
export * from "./labels";
export * from "./manifest";
export * from "./open-bundle";
export { readmeOf } from "./readme";
export * from "./signatures";
export { checkPackedSize, checkSizes, type Place, refuse, unpackMember, writeZip } from "./zip";
