/** For the browser's storage and history, which throw where they are blocked. The game then goes on without them. */
export function ifAllowed<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
