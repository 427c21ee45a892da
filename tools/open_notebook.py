"""Set up .venv and open a notebook: `python3 tools/open_notebook.py [NAME] [JUPYTER OPTION...]`.

NAME is hangman, which is the default, or strategies.
"""

import argparse
import signal
import subprocess
import sys

from environment import PYTHON, ROOT, ensure

NOTEBOOKS = ROOT / "notebooks"


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        description="Set up .venv and open a notebook in the browser.",
        epilog="Any other option, such as --no-browser or --port=8899, goes to Jupyter.",
    )
    names = sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb"))
    parser.add_argument("name", nargs="?", default="hangman", choices=names)
    chosen, for_jupyter = parser.parse_known_args(arguments)
    ensure("notebook")
    command = [str(PYTHON), "-m", "notebook", f"{chosen.name}.ipynb", *for_jupyter]
    with subprocess.Popen(command, cwd=NOTEBOOKS) as jupyter:
        # Ctrl-C is Jupyter's to answer: it asks before it shuts down.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return jupyter.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
