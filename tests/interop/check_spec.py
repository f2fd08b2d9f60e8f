"""schemathesis finds no 5xx, and no answer that differs from openapi.yaml."""

import subprocess
import tempfile
from pathlib import Path

from support import SPEC, Server

CONFIG = Path(__file__).resolve().with_name("schemathesis.toml")


def main() -> None:
    with Server("--max-time-limit-ms=5000") as server, tempfile.TemporaryDirectory() as folder:
        command = ["schemathesis", f"--config-file={CONFIG}", "run", str(SPEC), "--url", server.url]
        subprocess.run(command, cwd=folder, check=True)


if __name__ == "__main__":
    main()
