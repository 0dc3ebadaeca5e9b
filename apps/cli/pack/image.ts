// Follows docker/Dockerfile with no engine. Each stage is a folder, and this machine's Node stands for the base image's.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { copySources, PLAIN, run } from "./checks";

export type Image = {
  root: string;
  cwd: string;
  env: Record<string, string>;
  user?: { uid: number; gid: number };
  command: string[];
  healthCheck: string[];
};

const stageIn = (root: string): Image => ({ root, cwd: root, env: {}, command: [], healthCheck: [] });

export function buildImage(scratch: string): Image {
  const lines = readFileSync("docker/Dockerfile", "utf8").replaceAll("\\\n", "").split("\n");
  let image = stageIn(scratch);
  for (const line of lines.filter((one) => /^[^#]/.test(one))) {
    const [instruction, ...words] = line.split(/\s+/);
    const [first = "", second = "", third = ""] = words;
    const listed = (): string[] => JSON.parse(line.slice(line.indexOf("[")));
    switch (instruction) {
      case "FROM":
        image = stageIn(join(scratch, third || "image"));
        break;
      case "WORKDIR":
        mkdirSync((image.cwd = join(image.root, first)), { recursive: true });
        break;
      case "COPY":
        if (line === "COPY . .") copySources(image.cwd);
        else {
          const source = join(scratch, first.replace("--from=", ""), second);
          cpSync(source, join(image.root, third), { recursive: true, verbatimSymlinks: true });
        }
        break;
      case "RUN":
        run(image.cwd, ["sh", "-c", words.join(" ")]);
        break;
      case "ENV":
        for (const [name = "", value = ""] of words.map((word) => word.split("=")))
          image.env[name] = value.replace(/^\//, `${image.root}/`).replace("$PATH", PLAIN.PATH ?? "");
        break;
      case "USER": {
        const [uid = 0, gid = 0] = first.split(":").map(Number);
        image.user = { uid, gid };
        break;
      }
      case "HEALTHCHECK":
        image.healthCheck = listed();
        break;
      case "CMD":
        image.command = listed();
        break;
      default:
        assert(instruction === "VOLUME" || instruction === "EXPOSE", `This script cannot follow: ${line}`);
    }
  }
  return image;
}
