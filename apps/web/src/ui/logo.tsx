/** A wide prior, and the narrower posterior that it becomes. */
export function Logo({ size = 22 }: { size?: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden>
      <rect width="32" height="32" rx="7" fill="var(--accent)" />
      <path d="M3 24c4.5 0 5-9 9.5-9s5 9 9.5 9z" fill="var(--on-accent)" opacity="0.45" />
      <path d="M10 24c6.5 0 5.5-17 9.5-17s3 17 9.5 17z" fill="var(--on-accent)" />
    </svg>
  );
}
