// What pdfmake has gained since its types were written.
import "pdfmake";
import "pdfmake/interfaces";

declare module "pdfmake" {
  const sharedVirtualfs: { writeFileSync(name: string, content: Buffer): void };
}

declare module "pdfmake/interfaces" {
  interface Style {
    lineHeightMode?: "css";
  }
}
