"""A host that misbehaves as real ones do, and course pages to put frames in."""

import threading
from http.server import BaseHTTPRequestHandler

from pylib.hosting.server import SiteServer, file_type


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        name = self.path.partition("?")[0].removeprefix("/")
        name += "index.html" if name == "" or name.endswith("/") else ""
        host.requests.append(name)
        body = host.files.get(name)
        if body is None:
            self.send_error(404)
            return
        if host.hold(name):
            host.released.wait()
        headers = {
            "Content-Type": file_type(name),
            "Content-Length": len(body),
            "Cache-Control": "no-store",
            **host.headers(name),
        }
        self.send_response(200)
        for header, value in headers.items():
            self.send_header(header, str(value))
        self.end_headers()
        self.wfile.write(host.body(name, body))

    def log_message(self, *_):
        pass


class Host(SiteServer):
    """Serves `files`. Each hook gets a file's name: `headers` adds or replaces headers,
    `body` changes what is sent, and where `hold` is true the answer waits for `released`."""

    def __init__(self, files, headers=None, body=None, hold=None):
        super().__init__(dict(files), 0, _Handler)
        self.headers = headers or (lambda name: {})
        self.body = body or (lambda name, data: data)
        self.hold = hold or (lambda name: False)
        self.released = threading.Event()
        self.requests = []

    @property
    def other_site_url(self):
        """The same server under a name that browsers count as another site."""
        return self.url.replace("127.0.0.1", "localhost")


def under(prefix, files):
    return {prefix + name: data for name, data in files.items()}


def course_page(body):
    head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A course</title>'
    return {"index.html": f"{head}<body>{body}</body></html>".encode()}
