declare module "bidi-js" {
  type Embedding = { levels: Uint8Array };

  export default function makeBidi(): {
    getEmbeddingLevels(text: string, direction?: "ltr" | "rtl"): Embedding;
    getReorderedIndices(text: string, embedding: Embedding): number[];
    getMirroredCharacter(character: string): string | null;
  };
}
