import { changePasswordInput } from "@priorwork/domain/records";
import { command, done, invalidField, signedIn } from "../use-case";
import { authenticate } from "./authenticate";
import { replacePassword } from "./passwords";

export const changePassword = command({
  input: changePasswordInput,
  allow: signedIn,
  async run(scope, { currentPassword: password, newPassword, code }) {
    const { actor } = scope;
    const wrong = invalidField("currentPassword", "This is not your current password.");
    const checked = await authenticate(scope, { email: actor.email, password, code }, wrong);
    if (checked.refusal) return checked.refusal;
    await replacePassword(scope, actor, newPassword, actor.sessionId);
    return done(undefined, { type: "password.changed" }, ...checked.entries);
  },
});
