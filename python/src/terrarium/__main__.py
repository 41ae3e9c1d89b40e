"""The terrarium command."""

import os
import signal
import subprocess
import sys

from terrarium._jvm import TerrariumError, jar, java


def main() -> None:
    try:
        command = [*java(), "-jar", jar(), *sys.argv[1:]]
    except TerrariumError as problem:
        print(f"terrarium: {problem}", file=sys.stderr)
        sys.exit(2)
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the JVM too, which decides when to end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
