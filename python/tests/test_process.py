"""What only a Python of its own can show."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import terrarium
from terrarium import _jvm

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they read /proc")


def python(code, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-uc", "import terrarium\n" + code], text=True, **pipes, **options)


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def state_of(process):
    """The fields of its status line that follow its name."""
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    except (FileNotFoundError, ProcessLookupError):
        return ["Z"]


def is_idle(process):
    before = sum(map(int, state_of(process)[11:13]))
    time.sleep(0.5)
    return sum(map(int, state_of(process)[11:13])) - before <= 2


def test_the_jvm_ends_even_when_python_is_killed():
    with python("terrarium.play('lunch', time=1); print(terrarium._jvm._running.process.pid); input()") as child:
        jvm = int(child.stdout.readline())
        assert state_of(jvm)[0] != "Z"
        child.kill()
    eventually(lambda: state_of(jvm)[0] == "Z")


@pytest.mark.parametrize(
    ("work", "progress"),
    [
        ("terrarium.play('lunch', 'idle', time=10**6, monkeys=9000)", "Tick "),
        ("terrarium.query(first.path, 'SELECT sum(hash(i)) FROM range(10000000000000) t(i)')", "Running the query: "),
        ("terrarium.tournament('cup.yaml', 'results', '--isolation=shared', '--thin')", " of 5000 matches"),
    ],
)
def test_long_work_shows_progress_and_ctrl_c_stops_it_but_not_the_jvm(work, progress):
    Path("cup.yaml").write_text("game: lunch\nplayers: [idle]\nlineups: self-play\nseeds: 1..5000\n")
    code = f"""
first = terrarium.play('lunch', time=1)
first.table('seats')
print(terrarium._jvm._running.process.pid)
try:
    {work}
except KeyboardInterrupt:
    input()
    print(terrarium.play('lunch', time=2).info['ticks'], terrarium._jvm._running.process.pid)
"""
    with python(code, start_new_session=True) as child:
        try:
            jvm = int(child.stdout.readline())
            shown = b""
            while progress.encode() not in shown:
                more = os.read(child.stderr.fileno(), 999)
                assert more, shown
                shown += more
            os.killpg(child.pid, signal.SIGINT)
            eventually(lambda: is_idle(jvm))
            assert child.communicate("\n", timeout=60)[0] == f"2 {jvm}\n"
        finally:
            child.kill()


def test_a_breakpoint_in_a_function_gives_a_prompt():
    with python("terrarium.play('lunch', lambda view: breakpoint(), time=1, family=1); print('over')") as child:
        said, _ = child.communicate("p view['tick'] + 41\nc\n", timeout=60)
    assert "42" in said
    assert said.endswith("over\n")


def test_with_no_jdk_the_error_says_what_to_install():
    without = {**os.environ, "PATH": "", "JAVA_HOME": ""}
    with python("terrarium.play('lunch')", env=without) as child:
        assert "TerrariumError: Terrarium needs a JDK" in child.communicate(timeout=60)[1]
    done = subprocess.run(
        [sys.executable, "-m", "terrarium", "games"], env=without, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr[:32]) == (2, "terrarium: Terrarium needs a JDK")


def test_a_connection_without_the_token_gets_nothing():
    terrarium.play("lunch", time=1)
    request = b'{"kind":"command","gamePath":[],"words":["games"]}\n'
    answers = []
    for token in _jvm._running.token, b"0" * len(_jvm._running.token):
        with socket.create_connection(("127.0.0.1", _jvm._running.port), timeout=60) as connection:
            connection.sendall(token + request)
            try:
                answers.append(connection.makefile("rb").read())
            except ConnectionResetError:
                answers.append(b"")
    assert b"lunch" in answers[0]
    assert answers[1] == b""
