import type { Metadata } from "next";
import { Calculator } from "@/features/calculator/calculator";
import { Page } from "@/ui/layout";
import { TopBar } from "@/ui/top-bar";

export const metadata: Metadata = { title: "Calculator" };

export default function CalculatorPage() {
  return (
    <>
      <TopBar>Calculator</TopBar>
      <Page width="full">
        <Calculator />
      </Page>
    </>
  );
}
