/** Stored with every result. It changes whenever a figure can. */
export const ENGINE_VERSION = "0.1.0";
