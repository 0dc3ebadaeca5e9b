import { PASSWORD_LENGTH } from "@priorwork/domain/records";
import { TextField } from "@/ui/form-fields";

/** Rendered on the server and passed into a form, which keeps the schemas out of the browser. */
export function NewPasswordField({
  name = "password",
  label = "Password",
}: {
  name?: string;
  label?: string;
}) {
  const hint = `At least ${PASSWORD_LENGTH.min} characters. A few unrelated words work well.`;
  return <TextField name={name} label={label} type="password" autoComplete="new-password" hint={hint} />;
}
