// Joins the game's shell bridge to a WebKit app. Inject it into the main frame at document start, and register a
// script message handler named `shardwake`. Every message, each way, is an object with a `type`; the app gets it as
// JSON text, and sends its own with `shardwakeShell.receive(message)`. See docs/tv.md.
(() => {
  const post = (message) => window.webkit.messageHandlers.shardwake.postMessage(JSON.stringify(message));

  /** A remote's buttons, by their places in the standard pad. */
  const REMOTE_BUTTONS = { select: 0, menu: 1, playPause: 2, up: 12, down: 13, left: 14, right: 15 };
  const restingRemote = () => ({ device: "remote", buttons: new Array(16).fill(false), axes: [0, 0] });
  let remote = restingRemote();
  let loading;

  function refuse(field, found, allowed) {
    const known = Object.keys(allowed).join(", ");
    throw new TypeError(`shardwakeShell.receive: ${field} is ${JSON.stringify(found)}; it must be one of ${known}.`);
  }

  const has = (table, key) => Object.prototype.hasOwnProperty.call(table, key);

  /** The page adds `input`, `suspend` and `resume` once it has loaded. What comes before that is dropped. */
  const callPage = (name, argument) => shell[name] && shell[name](argument);

  /** A change that the page refuses is not kept. */
  function changeRemote(change) {
    const changed = { ...remote, ...change };
    callPage("input", changed);
    remote = changed;
  }

  const receivers = {
    loaded({ text, error }) {
      // After an error the game leaves the app's copy alone, since it may be the only good one.
      if (loading && error) loading.reject(new Error(error));
      else if (loading) loading.resolve(text);
    },
    press({ button, down }) {
      if (!has(REMOTE_BUTTONS, button)) refuse("button", button, REMOTE_BUTTONS);
      changeRemote({ buttons: remote.buttons.map((was, place) => (place === REMOTE_BUTTONS[button] ? down : was)) });
    },
    touch: ({ x, y }) => changeRemote({ axes: [x, y] }),
    pad: ({ device, buttons, axes }) => callPage("input", { device, buttons, axes }),
    suspend() {
      // An app in the background never hears that a button came up.
      remote = restingRemote();
      Promise.resolve(callPage("suspend")).finally(() => post({ type: "suspended" }));
    },
    resume: () => callPage("resume"),
  };

  const shell = (window.shardwakeShell = {
    load: () =>
      new Promise((resolve, reject) => {
        loading = { resolve, reject };
        post({ type: "load" });
      }),
    store: (text) => post({ type: "store", text }),
    exit: () => post({ type: "exit" }),
    receive(message) {
      const type = message && message.type;
      if (!has(receivers, type)) refuse("type", type, receivers);
      receivers[type](message);
    },
  });
})();
