import { methodOf } from "@priorwork/domain/accounts";
import { signInInput } from "@priorwork/domain/records";
import { z } from "zod";
import { anyone, command, done, forbidden, invalidField } from "../use-case";
import { authenticate } from "./authenticate";
import { createSession, sessionSetting, started } from "./sessions";

export const signIn = command({
  input: signInInput.extend({ ...sessionSetting.shape, client: z.string().max(100).optional() }),
  allow: anyone,
  async run(scope, input) {
    const wrong = invalidField("password", "The e-mail address or the password is wrong.");
    const checked = await authenticate(scope, input, wrong);
    if (checked.refusal) return checked.refusal;
    const { user, withCode, entries } = checked;
    if (user.deactivatedAt) throw forbidden("This account has been deactivated. Ask an administrator.");
    const session = await createSession(scope, input, { userId: user.id });
    return done(session, started(user, session.sessionId, methodOf("password", withCode)), ...entries);
  },
});
