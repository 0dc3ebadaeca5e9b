// A way into a running database for whoever can write in its private folder. The visitor makes up a password and
// leaves an empty file named by its hash, which the server deletes as it lets them in. So nothing on disk is secret.
import { hash, randomBytes } from "node:crypto";
import { readFile, rm, unlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { passwordMessage } from "./protocol";

const addressIn = (folder: string) => join(folder, "address");
const passIn = (folder: string, message: Buffer) => join(folder, `pass-${hash("sha256", message)}`);
const withPassword = (url: string, password: string) => Object.assign(new URL(url), { password }).href;

export const postAddress = (folder: string, url: string) =>
  writeFile(addressIn(folder), withPassword(url, ""), { mode: 0o600 });

export const removeAddress = (folder: string) => rm(addressIn(folder), { force: true });

export async function issuePass(folder: string): Promise<string> {
  const address = await readFile(addressIn(folder), "utf8").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? new Error("Its server is still starting. Try again in a moment.") : error;
  });
  const password = randomBytes(32).toString("hex");
  await writeFile(passIn(folder, passwordMessage(password)), "", { mode: 0o600 });
  return withPassword(address, password);
}

export const takePass = (folder: string, message: Buffer): Promise<boolean> =>
  unlink(passIn(folder, message)).then(
    () => true,
    () => false,
  );
