import { messages } from "../language/current.ts";

export const ONLINE_GOLD = messages("online-gold", {
  banked: "Your last online run was cut short. Its {gold, number} gold has been banked.",
});
