// The way into a room.
import { messages } from "../language/current.ts";

export const ONLINE_MENU = messages("online-menu", {
  name: "Online",
  title: "ONLINE",
  about: "Two to four pilots share a Survival run, each with their own ship, upgrades and gold.",
  host: "Host a room",
  hostAbout: "Get a code and a link to give to your friends.",
  join: "Join a room",
  joinAbout: "Enter the code that your host has on screen.",
  keypadName: "Room code",
  keypadTitle: "JOIN A ROOM",
  clear: "Clear",
  erase: "Erase",
  noDigits: "Code so far: empty",
  digits: "Code so far: {digits}",
  brokenLink: "That link is not whole",
  codeLength: "A room's code has {digits, number} digits.",
  couldNotJoin: "Could not join",
  outOfRoom: "You are out of the room",
});
