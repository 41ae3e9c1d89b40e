"""Builds Terrarium's jar, and puts it into the package."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

PROJECT = Path(__file__).resolve().parent.parent


def built_jar() -> Path:
    if "TERRARIUM_JAR" in os.environ:
        return Path(os.environ["TERRARIUM_JAR"])
    maven = shutil.which("mvn")
    if not maven or not shutil.which("npm"):
        raise SystemExit("building Terrarium needs a JDK 17, Maven 3.8 and Node 20; or install its wheel")
    subprocess.run([maven, "--batch-mode", "--quiet", "-Dquick", "package"], cwd=PROJECT, check=True)
    return PROJECT / "cli/target/terrarium.jar"


class BuildWithJar(build_py):
    def run(self) -> None:
        super().run()
        self.copy_file(str(built_jar()), os.path.join(self.build_lib, "terrarium", "terrarium.jar"))


setup(
    version=re.findall(r"<revision>(.*)</revision>", (PROJECT / "pom.xml").read_text(encoding="utf-8"))[0],
    cmdclass={"build_py": BuildWithJar},
)
