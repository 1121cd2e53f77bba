"""JupyterHub for a class. See hub.md."""

import sys

c = get_config()  # noqa: F821

# Who may come in: accounts of this computer, with their usual passwords.
c.Authenticator.allowed_users = {"ada", "bo"}

# Each pupil gets their own copy of the course, in the Ludolab folder of their home. "fr" or "en".
c.Spawner.cmd = [sys.executable, "-P", "-m", "ludolab", "hub", "--lang", "fr"]

# A whole class arrives in the same minute.
c.Spawner.http_timeout = 120
