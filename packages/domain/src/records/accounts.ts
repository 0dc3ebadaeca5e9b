import { z } from "zod";
import { id, requiredText, TEXT_LIMITS } from "./fields";

export const PASSWORD_LENGTH = { min: 12, max: 200 } as const;
const FEWEST_DISTINCT_CHARACTERS = 5;

export const email = requiredText("Enter an e-mail address.", 254)
  .toLowerCase()
  .pipe(z.email({ error: "Enter an e-mail address such as name@example.org." }));

const newPassword = z
  .string({ error: "Choose a password." })
  .min(PASSWORD_LENGTH.min, { error: `Use at least ${PASSWORD_LENGTH.min} characters.`, abort: true })
  .max(PASSWORD_LENGTH.max, { error: `Use at most ${PASSWORD_LENGTH.max} characters.` })
  .refine((password) => new Set(password).size >= FEWEST_DISTINCT_CHARACTERS, {
    error: `Use at least ${FEWEST_DISTINCT_CHARACTERS} different characters.`,
  });

const password = z
  .string({ error: "Enter your password." })
  .min(1, { error: "Enter your password." })
  .max(PASSWORD_LENGTH.max, { error: `A password has at most ${PASSWORD_LENGTH.max} characters.` });

const name = requiredText("Enter your name.", TEXT_LIMITS.name);

/** From an authenticator app, or a recovery code. Only an account that has them on needs one. */
export const oneTimeCode = z.string().trim().max(100, { error: "This is too long to be a code." }).optional();

export const codeInput = z.object({ code: requiredText("Enter the code from your authenticator app.", 100) });
export const credentialsInput = z.object({ password, code: oneTimeCode });
export const linkInput = z.object({ token: id });
export const setupInput = linkInput.extend({ name, email, password: newPassword });
export const signInInput = z.object({ email, ...credentialsInput.shape });
export const changePasswordInput = z.object({ currentPassword: password, newPassword, code: oneTimeCode });
export const resetPasswordInput = linkInput.extend({ password: newPassword });
export const inviteAccountInput = z.object({ email, isAdministrator: z.boolean().default(false) });
/** Someone who already has an account is signed in, and leaves `account` out. */
export const acceptInvitationInput = linkInput.extend({
  account: z.object({ name, password: newPassword }).optional(),
});
