"use client";

import { DeadEnd } from "@/features/shell/dead-ends";
import { Button } from "@/ui/button";
import { TopBar } from "@/ui/top-bar";

export default function ErrorPage() {
  return (
    <>
      <TopBar />
      <DeadEnd
        title="This page could not be shown"
        action={<Button onClick={() => location.reload()}>Try again</Button>}
      >
        Nothing that was saved is lost. If it happens again, check that the server is running, and ask whoever
        runs it to look at its log.
      </DeadEnd>
    </>
  );
}
