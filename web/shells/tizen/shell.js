window.shardwakeShell = { exit: () => window.tizen.application.getCurrentApplication().exit() };

// The arrows, OK and Back always arrive. Any other key stays the TV's own until it is asked for.
for (const key of ["MediaPlayPause", "MediaPlay", "MediaPause"]) {
  try {
    window.tizen.tvinputdevice.registerKey(key);
  } catch (error) {
    console.warn(`This TV does not give the key ${key}.`, error);
  }
}
