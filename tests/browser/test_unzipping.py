"""Unzipping leaves gaps, in which a worker can be ended without crashing Chromium's tab."""

import base64
import gzip
import hashlib
import random

import pytest

from tests.conftest import ROOT

MIB = 1 << 20

UNZIP = """async ([script, file]) => {
  const { unzipped } = await import(`data:text/javascript;base64,${script}`);
  const parts = [];
  let [stretch, longest] = [0, 0];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => { stretch = 0; port2.postMessage(0); };
  port2.postMessage(0);
  for await (const part of unzipped(Uint8Array.from(atob(file), (c) => c.charCodeAt())).body) {
    parts.push(part);
    longest = Math.max(longest, stretch += part.length);
  }
  port1.close();
  const digest = await crypto.subtle.digest("SHA-1", await new Blob(parts).arrayBuffer());
  return [[...new Uint8Array(digest)], longest];
}"""


@pytest.mark.parametrize("size", [0, 100, 6 * MIB])
def test_a_large_file_is_unzipped_whole_but_never_in_one_task(serve, new_app, size):
    host = serve({"index.html": b"<link rel=icon href=data:,>"})
    page = new_app(host.url).page
    page.goto(host.url)
    plain = random.Random(size).randbytes(size)
    sent = [(ROOT / "web/python/gzip.js").read_bytes(), gzip.compress(plain)]
    digest, longest = page.evaluate(UNZIP, [base64.b64encode(data).decode() for data in sent])
    assert bytes(digest) == hashlib.sha1(plain).digest()
    assert longest <= 3 * MIB
