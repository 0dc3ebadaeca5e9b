import type { Metadata } from "next";
import { Calculator } from "@/features/calculator/calculator";
import { currentCaller } from "@/server/pages";
import { Page } from "@/ui/layout";
import { TopBar } from "@/ui/top-bar";

export const metadata: Metadata = { title: "Calculator" };

export default async function CalculatorPage() {
  // It needs no account, but counts towards the limit on pages.
  await currentCaller();
  return (
    <>
      <TopBar>Calculator</TopBar>
      <Page width="full">
        <Calculator />
      </Page>
    </>
  );
}
