import mimetypes
import threading

from codebreaker.web.export.preview import Preview
from tests.server import client_of


def test_a_preview_is_for_this_computer_alone_and_ignores_the_systems_types(tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")  # As on some Windows machines.
    (tmp_path / "color").mkdir()
    for name in ("color/index.html", "main.js"):
        (tmp_path / name).touch()
    with Preview(tmp_path) as host, client_of(host.url) as http:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        replies = [http.get(path, follow_redirects=True) for path in ("color?seed=1", "main.js")]
        host.shutdown()
    assert host.server_address[0] == "127.0.0.1"
    assert [reply.headers["content-type"] for reply in replies] == ["text/html", "text/javascript"]
