package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The package in {@code python/}, with the Python that has pytest and the package's extras. */
@Tag("slow")
@Timeout(900)
class PythonPackageIT {
  private static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

  @TempDir Path folder;

  /** In the script, {@code python} is that one, and {@code $project} is this checkout. */
  private String shell(Path where, String script) throws Exception {
    Run.need("sh");
    Run.need("pytest");
    String start =
        """
        project=$1; export JAVA_OPTS="-Dterrarium.cache=$2/cache" PYTHONDONTWRITEBYTECODE=1
        python() { "$(dirname "$(realpath "$(command -v pytest)")")/python" "$@"; }
        """;
    return Run.ofProgram(
            where,
            List.of("sh", "-ec", start + script, "sh", PROJECT.toString(), folder.toString()))
        .succeeded()
        .out();
  }

  @Test
  void itsOwnTestsPassAndSoDoesTheNotebook() throws Exception {
    String script =
        """
        export PYTHONPATH="$project/python/src" TERRARIUM_JAR="$project/cli/target/terrarium.jar"
        python -m pytest -q -p no:cacheprovider "$project/python/tests"
        """;
    assertThat(shell(folder, script)).contains(" passed");
  }

  @Test
  void allThePythonThatTerrariumShipsPassesTheCheckers() throws Exception {
    Run.need("ruff");
    Run.need("pyright");
    shell(
        PROJECT,
        """
        files="python engine/src/main/resources samples/student.py samples/lunch.ipynb samples/benchmark-python"
        ruff check --no-cache --config python/pyproject.toml $files
        ruff format --check --no-cache --config python/pyproject.toml $files
        pyright --project python --pythonpath "$(python -c 'import sys; print(sys.executable)')"
        """);
  }

  /** It builds what has been committed. */
  @Test
  void installedFromAGitAddressItPlaysAndShowsAMatchAndGivesTheCommand() throws Exception {
    Stream.of("git", "mvn", "npm").forEach(Run::need);
    assumeTrue(Files.exists(PROJECT.resolve(".git")), "this is no git checkout");
    String script =
        """
        python -m pip wheel -q --no-build-isolation --no-deps --no-cache-dir "git+file://$project#subdirectory=python"
        python -m venv fresh
        fresh/bin/pip install -q --no-index terrarium-*.whl
        fresh/bin/python -c "
        import terrarium
        replay = terrarium.play('lunch', [lambda view: None, 'cautious'], seed=1, time=30)
        replay.save('a.replay.zst')
        print(replay._repr_html_()[:15])"
        fresh/bin/terrarium verify a.replay.zst
        """;
    assertThat(shell(folder, script)).contains("<iframe srcdoc=", "a.replay.zst: ok");
  }
}
