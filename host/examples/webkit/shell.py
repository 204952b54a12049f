"""A whole shell on WebKitGTK, whose scheme and message handlers are those of Apple's WebKit.

The keyboard stands in for the remote: the arrows, Enter for select, Escape for menu and Space for play/pause.
"""

import argparse
import json
import mimetypes
import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gdk, Gio, GLib, Gtk, WebKit2

BRIDGE = Path(__file__).resolve().parents[3] / "dist/web/shells/webkit.js"
REMOTE = dict(Up="up", Down="down", Left="left", Right="right", Return="select", Escape="menu", space="playPause")
# A page that has hung must not keep the window open.
CLOSING_PATIENCE_S = 5


class Shell(Gtk.Window):
    def __init__(self, bundle, data, query=""):
        super().__init__(title="Shardwake", default_width=1280, default_height=720)
        self.files = {path.name: path for path in bundle.iterdir() if path.is_file()}
        self.save = data / "save.json"
        self.closing = False
        data.mkdir(parents=True, exist_ok=True)

        storage = str(data / "web")
        manager = WebKit2.WebsiteDataManager(base_data_directory=storage, base_cache_directory=storage)
        context = WebKit2.WebContext.new_with_website_data_manager(manager)
        context.register_uri_scheme("shardwake", self.serve)

        content = WebKit2.UserContentManager()
        frames, time = WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START
        content.add_script(WebKit2.UserScript(BRIDGE.read_text(encoding="utf-8"), frames, time))
        content.connect("script-message-received::shardwake", self.on_message)
        content.register_script_message_handler("shardwake")

        # A press that comes through the bridge is no gesture to WebKit, so sound must be allowed without one.
        policies = WebKit2.WebsitePolicies(autoplay=WebKit2.AutoplayPolicy.ALLOW)
        self.view = WebKit2.WebView(web_context=context, user_content_manager=content, website_policies=policies)
        self.view.load_uri("shardwake://game/index.html" + query)
        self.add(self.view)
        self.connect("key-press-event", self.on_key, True)
        self.connect("key-release-event", self.on_key, False)
        self.connect("window-state-event", self.on_window_state)
        self.connect("delete-event", self.on_close)
        self.show_all()
        self.view.grab_focus()

    def serve(self, request):
        path = self.files.get(request.get_path().lstrip("/"))
        if path is None:
            request.finish_error(GLib.Error("The bundle has no such file."))
        else:
            request.finish(Gio.File.new_for_path(str(path)).read(), -1, mimetypes.guess_type(path.name)[0])

    def send(self, **message):
        self.view.evaluate_javascript(f"shardwakeShell.receive({json.dumps(message)})", -1)

    def on_message(self, _content, result):
        message = json.loads(result.get_js_value().to_string())
        if message["type"] == "load":
            self.load()
        elif message["type"] == "store":
            # It replaces the file whole or not at all.
            GLib.file_set_contents(str(self.save), message["text"].encode("utf-8"))
        elif message["type"] == "exit" or (message["type"] == "suspended" and self.closing):
            Gtk.main_quit()

    def load(self):
        try:
            self.send(type="loaded", text=self.save.read_text(encoding="utf-8") if self.save.exists() else None)
        except (OSError, UnicodeError) as error:
            self.send(type="loaded", error=str(error))

    def on_key(self, _window, event, down):
        button = REMOTE.get(Gdk.keyval_name(event.keyval))
        if button:
            self.send(type="press", button=button, down=down)
        # As on a TV, the page itself gets no key.
        return True

    def on_window_state(self, _window, event):
        if event.changed_mask & Gdk.WindowState.ICONIFIED:
            self.send(type="suspend" if event.new_window_state & Gdk.WindowState.ICONIFIED else "resume")

    def on_close(self, *_):
        """The window stays until the page has stored its run."""
        self.closing = True
        self.send(type="suspend")
        GLib.timeout_add_seconds(CLOSING_PATIENCE_S, Gtk.main_quit)
        return True


def open_shell():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="a folder from `shardwake bundle --target file`")
    parser.add_argument("--data", type=Path, default=Path(GLib.get_user_data_dir(), "shardwake"), help="for the save")
    parser.add_argument("--query", default="", help="for the page's address, such as ?seed=7")
    options = parser.parse_args()
    if not (options.bundle / "game.js").is_file():
        sys.exit(f"{options.bundle} is not a folder from `shardwake bundle`")
    return Shell(options.bundle, options.data, options.query)


if __name__ == "__main__":
    open_shell()
    Gtk.main()
