// Times one format in a new process. In packages/report: tsx bench/documents.ts pdf|docx [file to write]
import { writeFileSync } from "node:fs";
import { sampleDocument } from "../src/sample";

const [format = "pdf", file] = process.argv.slice(2);
const document = sampleDocument(12);

const [start, used] = [performance.now(), process.cpuUsage()];
const render =
  format === "pdf"
    ? (await import("../src/render/pdf")).renderPdf
    : (await import("../src/render/word")).renderWord;
const bytes = await render(document);
const { user, system } = process.cpuUsage(used);
console.log(
  `${format}, with loading: ${Math.round(performance.now() - start)} ms (${Math.round((user + system) / 1000)} ms of processor), ${Math.round(bytes.length / 1024)} KB`,
);
if (file) writeFileSync(file, bytes);
