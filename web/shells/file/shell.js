// This runs before the game. An app that wraps the folder can define `window.shardwakeShell` here.
