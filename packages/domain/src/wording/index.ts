export * from "./borrowing";
export * from "./conflict";
export * from "./figures";
export * from "./headline";
export * from "./implications";
export * from "./model";
export * from "./notes";
export * from "./scales";
