"""Runs the example shell, and answers one JSON request on each line: to work a key, close the window, or look."""

import json
import runpy
import sys

example = runpy.run_path(sys.argv.pop(1), run_name="example")
from gi.repository import Gdk, GLib, Gtk

shell = example["open_shell"]()


def answer(value=None):
    print(json.dumps(value), flush=True)


def on_seen(view, result):
    try:
        answer(json.loads(view.evaluate_javascript_finish(result).to_json(0) or "null"))
    except GLib.Error as error:
        print(error, file=sys.stderr)
        answer()


def on_line(*_):
    line = sys.stdin.readline()
    if not line:
        return Gtk.main_quit()
    request = json.loads(line)
    if "look" in request:
        shell.view.evaluate_javascript(request["look"], -1, None, None, None, on_seen)
        return True
    if "key" in request:
        event = Gdk.Event.new(Gdk.EventType.KEY_PRESS if request["down"] else Gdk.EventType.KEY_RELEASE)
        event.key.keyval = Gdk.keyval_from_name(request["key"])
        shell.emit("key-press-event" if request["down"] else "key-release-event", event)
    elif "picture" in request:
        Gdk.pixbuf_get_from_window(shell.get_window(), 0, 0, *shell.get_size()).savev(request["picture"], "png", [], [])
    else:
        shell.close()
    answer()
    return True


shell.resize(800, 450)
# A bare X server has no window manager to give the window the focus.
shell.connect("map-event", lambda *_: shell.get_window().focus(Gdk.CURRENT_TIME))
GLib.io_add_watch(sys.stdin.fileno(), GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, on_line)
Gtk.main()
