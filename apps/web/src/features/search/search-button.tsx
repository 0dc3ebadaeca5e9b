"use client";

import { Search } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import styles from "./search.module.css";
import { SearchBox } from "./search-box";

export function SearchButton() {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || !/^k$/i.test(event.key))
        return;
      event.preventDefault();
      setOpen(true);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const trigger = (
    <Button variant="ghost" title="Search (Ctrl+K or ⌘K)" aria-keyshortcuts="Control+K Meta+K">
      <Search aria-hidden />
      <span className={styles.word}>Search</span>
    </Button>
  );
  return (
    <Dialog
      title="Search"
      description="Projects, targets, sources, versions, comments, screens and terms."
      {...{ trigger, open }}
      onOpenChange={setOpen}
      dismissable
    >
      <SearchBox onLeave={() => setOpen(false)} />
    </Dialog>
  );
}
