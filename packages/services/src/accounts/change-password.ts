import { changePasswordInput } from "@priorwork/domain/records";
import { command, done, invalidField, refused, signedIn } from "../use-case";
import { checkPassword, replacePassword } from "./passwords";

export const changePassword = command({
  input: changePasswordInput,
  allow: signedIn,
  async run(scope, { currentPassword, newPassword }) {
    const { actor } = scope;
    const { failure } = await checkPassword(scope, actor.email, currentPassword);
    if (failure)
      return refused(invalidField("currentPassword", "This is not your current password."), failure);
    await replacePassword(scope, actor, newPassword, actor.sessionId);
    return done(undefined, { type: "password.changed" });
  },
});
