import { TOO_MANY_REQUESTS } from "@priorwork/domain/accounts";
import { DeadEnd } from "@/features/shell/dead-ends";
import { ButtonLink } from "@/ui/button";
import { TopBar } from "@/ui/top-bar";

export const metadata = { title: "Too many requests" };

export default function SlowDown() {
  return (
    <>
      <TopBar />
      <DeadEnd title="Too many requests" action={<ButtonLink href="/">Go to your projects</ButtonLink>}>
        {TOO_MANY_REQUESTS}
      </DeadEnd>
    </>
  );
}
