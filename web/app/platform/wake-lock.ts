/** Makes a switch that keeps the display awake, which a pad's input does not. Setting it as it is costs nothing. */
export function wakeSwitch(): (awake: boolean) => void {
  let asked: Promise<WakeLockSentinel | undefined> | undefined;
  return (awake) => {
    // It needs a secure context, and may be refused to save the battery.
    if (awake) asked ??= (navigator as Partial<Navigator>).wakeLock?.request("screen").catch(() => undefined);
    else {
      void asked?.then((lock) => lock?.release());
      asked = undefined;
    }
  };
}
