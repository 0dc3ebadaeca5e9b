import type { ComponentProps } from "react";
import styles from "./button.module.css";
import { classNames } from "./class-names";
import { Link } from "./link";

type Look = { variant?: "primary" | "secondary" | "ghost" | "danger"; size?: "sm" | "md" };
export type ButtonProps = ComponentProps<"button"> & Look & { pending?: boolean };

/** While `pending` it ignores presses but keeps the focus, which a disabled button would drop. */
export function Button({ variant = "secondary", size, pending, className, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={classNames(styles.button, className)}
      data-variant={variant}
      data-size={size}
      aria-disabled={pending || undefined}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function ButtonLink({
  variant = "secondary",
  size,
  className,
  ...props
}: ComponentProps<typeof Link> & Look) {
  return (
    <Link
      className={classNames(styles.button, className)}
      data-variant={variant}
      data-size={size}
      {...props}
    />
  );
}
