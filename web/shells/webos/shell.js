// appinfo.json has Back sent as a key, so the game asks before it leaves, and closing the window ends the app.
window.shardwakeShell = { exit: () => window.close() };
