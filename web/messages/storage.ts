// What the page says about the place where progress is kept.
import { messages } from "../language/current.ts";

export const STORAGE = messages("storage", {
  blocked: "Storage is blocked, so progress lasts only for this visit. Export your save in Settings to keep it.",
  full: "Storage is full, so new progress may be lost. Export your save in Settings to keep it.",
  restored: "Your save was damaged. The last good copy has been restored.",
  lost: "Your save was damaged and has been set aside. You can export it in Settings.",
  shell: "The TV app could not keep its copy of your save, so progress may be lost.",
  shellDamaged: "The TV app's copy of your save was damaged and could not be restored.",
  newer: "Your save is from a newer Shardwake and has been left as it is. Update the game to go on with it.",
  refund: "Shop prices have dropped. {gold, number} gold has been refunded.",
  expiryTitle: "Keep your progress",
  expiry:
    "This browser may delete your save after seven days without a visit. Export it to keep it. A game that you install on your Home Screen or Dock keeps its save, and can import this one.",
  later: "NOT NOW",
  export: "EXPORT SAVE",
});
