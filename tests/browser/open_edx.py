"""Open edX's SCORM block in xblock-sdk's workbench: ``python open_edx.py PACKAGE.zip``.

It runs in the platforms' own environment, keeps its files in the current folder, and prints its
address once it is ready.
"""

import os
import sys
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

import django
from django.conf import settings
from django.core.management import call_command
from webob import Request


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


def main(package):
    Path("var").mkdir()
    os.environ["DJANGO_SETTINGS_MODULE"] = "workbench.settings"
    settings.MEDIA_ROOT, settings.MEDIA_URL = str(Path("media").absolute()), "/media/"
    # The workbench ends a handler's address with a query, so the block's proxy can't serve files.
    settings.XBLOCK_SETTINGS = {"ScormXBlock": {"PROXY_ASSETS_LMS": False}}
    django.setup()
    call_command("migrate", run_syncdb=True, verbosity=0)

    from django.core.wsgi import get_wsgi_application
    from openedxscorm import ScormXBlock
    from workbench.runtime import WorkbenchRuntime
    from workbench.scenarios import SCENARIOS, add_xml_scenario

    # The block takes these two from the real platform, and the workbench has neither.
    ScormXBlock.extract_old_folder_base_path = "nowhere"
    ScormXBlock.get_current_user_attr = lambda block, _: block.scope_ids.user_id
    # The block's own scenario names a tag that doesn't exist.
    add_xml_scenario("course", "A course", "<scorm/>")
    block = WorkbenchRuntime("teacher").get_block(SCENARIOS["course"].usage_id)
    form = {"display_name": "Both Ends", "width": "1200", "height": "1400", "weight": "100"}
    switches = ["enable_navigation_menu", "enable_fullscreen_button", "popup_on_launch"]
    form |= dict.fromkeys([*switches, "navigation_menu_width"], "0") | {"has_score": "1"}
    upload = Request.blank("/", POST={**form, "file": (package.name, package.read_bytes())})
    upload.POST["file"].file = django.core.files.File(upload.POST["file"].file, package.name)
    assert block.studio_submit(upload, "").json["errors"] == []
    block.save()

    server = make_server("127.0.0.1", 0, get_wsgi_application(), Server)
    print(f"http://127.0.0.1:{server.server_port}/", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
