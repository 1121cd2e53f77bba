"""ludolab hub: what JupyterHub starts for each pupil. The hub chooses the address and checks who is there."""

import argparse
import os
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from ludolab import course
from ludolab.console import CannotStart, repeat_language
from rules_engine.locale import Words


def add_arguments(arguments: argparse.ArgumentParser, say: Words) -> None:
    repeat_language(arguments, say)


def run(folder: Path, say: Words) -> None:
    if "JUPYTERHUB_SERVICE_URL" not in os.environ or not find_spec("jupyterhub"):
        raise CannotStart(say("Only JupyterHub runs this command: see docs/hub.md."))
    from jupyterhub.singleuser.extension import JupyterHubSingleUser

    from ludolab import lab

    folder = folder.expanduser().absolute()
    page = f"/lab/tree/{quote(course.start_notebook(say.lang))}"
    os.environ.update(LUDOLAB_LANG=say.lang, JUPYTER_PREFER_ENV_PATH="1", JUPYTERHUB_DEFAULT_URL=page)
    options = {
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,
        # Pupils share this computer, and so its loopback.
        "MappingKernelManager.transport_encryption": "auto",
        "LabApp.extra_labextensions_path": Path(__file__).parent / "labextensions",
        "LabApp.user_settings_dir": lab.prepare_folder(folder, say),
        "LabApp.extension_manager": "readonly",
    }
    server = JupyterHubSingleUser.initialize_server(argv=[f"--{name}={value}" for name, value in options.items()])
    server.web_app.settings.setdefault("page_config_data", {})["ludolab"] = lab._page_data(say)
    server.start()
