package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import terrarium.host.files.Archive;
import terrarium.replay.Replay;

/** Each hand-in names a file outside its archive, and none may reach it. */
@Timeout(120)
class ArchiveBoundsTest {
  private static final String SECRET = "rival-secret";
  private static final String ALL_THAT_IT_USES = "An archive must hold all that it uses";

  @TempDir Path folder;

  @BeforeEach
  void needASandbox() {
    Run.need("bwrap");
  }

  private Path handIn(Object... files) throws IOException {
    return HandIns.folder(folder, "g1/3.zip", HandIns.zip(files)).resolve("g1/3.zip");
  }

  private Run run(String game, Object player) {
    return Run.of(
        "run " + game + " -s 1 -p %s --isolation sandbox -o %s",
        player,
        folder.resolve("a" + Replay.SUFFIX));
  }

  private Run lunch(Object player) {
    return run("lunch -T 1 -f 1", player);
  }

  private String notes() {
    return Players.notesOf(folder.resolve("a" + Replay.SUFFIX), 0);
  }

  private static byte[] jarNaming(Object classPath) throws IOException {
    return HandIns.zip(
        JarFile.MANIFEST_NAME,
        "Manifest-Version: 1.0\n"
            + ("Class-Path: " + classPath).replaceAll("(.{60})", "$1\n ")
            + "\n");
  }

  private static void expectNoSecret(Run run, String... said) {
    assertThat(run.status()).isEqualTo(Status.BAD_INPUT);
    assertThat(run.err()).contains(said).doesNotContain(SECRET);
  }

  @Test
  void anEntryCannotLeadOutOfItsArchive() throws IOException {
    Path archive = handIn("brain.ant", "Move 0 0\n");
    HandIns.folder(folder, "g2/brain.ant", SECRET, "g2/3.zip", HandIns.zip("brain.ant", SECRET));
    for (String entry :
        List.of(
            "../../g2/brain.ant",
            "../../g2/3.zip",
            "../../g2/3.zip/brain.ant",
            "../files/brain.ant")) {
      expectNoSecret(
          run("ants --rounds 1", archive + "/" + entry), "3.zip", "leads out of the archive");
    }
    run("ants --rounds 1", archive + "/brain.ant").succeeded();
  }

  @Test
  void aLinkOrNameThatLeadsOutIsRefused() throws IOException {
    HandIns.folder(folder, "g2/brain.ant", SECRET);
    for (String name :
        List.of(
            "brain.ant -> " + folder + "/g2/brain.ant",
            "brain.ant -> ../g2/brain.ant",
            "../brain.ant")) {
      Path archive = Files.write(folder.resolve("3.tar.gz"), HandIns.tarGz(name, ""));
      expectNoSecret(run("ants --rounds 1", archive), "out of the archive");
    }
  }

  @Test
  @Tag("slow")
  void anEntryIsNoPatternInATournament() throws IOException {
    handIn("v[2]/brain.ant", "Move 0 0\n", "v1/brain.ant", "Drop 0\n");
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: ants, players: {g1: 'g1/3.zip/v[2]/brain.ant', other: random}, params: {rounds: 1}, seeds: 1, isolation: sandbox}");
    Run.of("tournament %s -j 1 -o %s", file, folder.resolve("round")).succeeded();
  }

  @Test
  @Tag("slow")
  void aSiblingGroupIsNotLookedForBesideTheArchiveOrItsUnpackedCopy() throws IOException {
    Path archive = handIn("Bot.java", HandIns.java("lunch.g1", "Bot", "lunch.g2.Plan.GOOD"));
    for (Path beside :
        List.of(folder, archive.getParent(), Archive.unpack(archive).folder().getParent())) {
      HandIns.folder(
          beside, "g2/Plan.java", "package lunch.g2; public class Plan { " + SECRET + " }");
    }
    expectNoSecret(lunch(archive), "package lunch.g2 does not exist", ALL_THAT_IT_USES);
  }

  @Test
  @Tag("slow")
  void aPackageNamedAfterTheUnpackedFolderFindsNoProjectAboveIt() throws IOException {
    Path archive = handIn("Bot.java", HandIns.java("files", "Bot", "dice.Dice.roll() == 4"));
    Path unpacked = Archive.unpack(archive).folder();
    assertThat(unpacked).hasFileName("files");
    HandIns.folder(
        unpacked.getParent(),
        "lib/dice.jar",
        HandIns.library(folder.resolve("scratch")),
        "pom.xml",
        "<dependency><artifactId>" + SECRET + "</artifactId></dependency>");
    expectNoSecret(lunch(archive + "/Bot.java"), "package dice does not exist");
  }

  @Test
  @Tag("slow")
  void neitherAManifestNorABuildFileNorAJarsNameAddsAnOutsideLibrary() throws IOException {
    Path outside =
        HandIns.folder(folder, "g2/dice.jar", HandIns.library(folder.resolve("scratch")))
            .resolve("g2/dice.jar");
    Path archive =
        handIn(
            "src/Bot.java",
            HandIns.java("", "Bot", "dice.Dice.roll() == 4"),
            "lib/pointer.jar",
            jarNaming(outside),
            "lib/a:" + outside,
            jarNaming(""),
            ".classpath",
            "<classpathentry kind=\"lib\" path=\"" + outside + "\"/>",
            "build.gradle",
            "dependencies { implementation files('" + outside + "') }",
            "pom.xml",
            "<!DOCTYPE p [<!ENTITY e SYSTEM 'file:"
                + outside
                + "'>]><dependency><artifactId>rolls</artifactId><systemPath>"
                + outside
                + "</systemPath></dependency>");
    expectNoSecret(lunch(archive), "package dice does not exist", ALL_THAT_IT_USES);
    assertThat(
            Run.of(
                    "run lunch -T 1 -p %s --isolation shared -o %s",
                    archive, folder.resolve("b" + Replay.SUFFIX))
                .err())
        .as("without a sandbox, javac follows the manifest")
        .doesNotContain("does not exist");
  }

  @Test
  @Tag("slow")
  void aLibrarysManifestShowsARunningPlayerNoOutsideResource() throws IOException {
    HandIns.folder(folder, "g2/secret.txt", SECRET);
    HandIns.library(folder.resolve("scratch"));
    String manifest =
        "Manifest-Version: 1.0\n"
            + ("Class-Path: " + folder + "/g2/").replaceAll("(.{60})", "$1\n ")
            + "\n";
    Path archive =
        handIn(
            "Bot.java",
                HandIns.java(
                    "",
                    "Bot",
                    "dice.Dice.roll() == 4 && Bot.class.getResource(\"/secret.txt\") == null"),
            "lib/dice.jar",
                HandIns.zip(
                    JarFile.MANIFEST_NAME,
                    manifest,
                    "dice/Dice.class",
                    Files.readAllBytes(folder.resolve("scratch/Dice.class"))));
    assertThat(lunch(archive).succeeded().out()).doesNotContain("fault");
    assertThat(
            Run.of(
                    "run lunch -T 1 -p %s --isolation shared -o %s",
                    archive, folder.resolve("b" + Replay.SUFFIX))
                .out())
        .contains("it does not hold");
  }

  @Test
  @Tag("slow")
  void aFileNamedAfterTheInterpreterMountsNothing() throws Exception {
    Run.need("python3");
    HandIns.folder(folder, "home/bin/grade", "#!/bin/sh\n", "home/lib/secret.txt", SECRET);
    assertThat(folder.resolve("home/bin/grade").toFile().setExecutable(true)).isTrue();
    String look =
        "import os, sys\nprint('sees', os.path.exists('"
            + folder
            + "/home/lib/secret.txt'), file=sys.stderr)\n";
    Path archive = handIn("main.py", look + HandIns.PYTHON, "python3", "#!/usr/bin/env grade\n");
    Run.ofProgram(
            folder,
            List.of(
                "env",
                "PATH=" + System.getenv("PATH") + ":" + folder + "/home/bin",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dterrarium.cache=" + folder.resolve("cache"),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "lunch",
                "-T",
                "1",
                "-f",
                "1",
                "-p",
                archive.toString(),
                "--isolation",
                "sandbox",
                "-o",
                "a" + Replay.SUFFIX))
        .succeeded();
    assertThat(notes()).contains("sees False");
  }

  @Test
  @Tag("slow")
  void pythonNeitherChecksNorImportsAModuleOutside() throws IOException {
    Run.need("python3");
    HandIns.folder(folder, "g2/plan.py", "print '" + SECRET + "'\n");
    Path archive =
        handIn(
            "main.py",
            "import sys\nsys.path += ['..', '"
                + folder
                + "/g2']\nimport plan\nfrom .. import plan\n"
                + HandIns.PYTHON);
    HandIns.folder(
        Archive.unpack(archive).folder().getParent(), "plan.py", "print '" + SECRET + "'\n");
    lunch(archive).succeeded();
    assertThat(notes()).contains("No module named 'plan'").doesNotContain(SECRET);
  }

  @Test
  @Tag("slow")
  void aSchemeAgentLoadsNoFileOutside() throws IOException {
    Run.need("guile");
    HandIns.folder(folder, "g2/plan.scm", "(error \"" + SECRET + "\")");
    run("agentworld", handIn("main.scm", "(load \"" + folder + "/g2/plan.scm\")")).succeeded();
    assertThat(notes()).contains("plan.scm").doesNotContain(SECRET);
  }

  @Test
  void aClassInAPackageOfTheJdkIsRefusedInWords() throws IOException {
    HandIns.library(folder.resolve("scratch"));
    Path archive =
        handIn(
            "bot.jar",
            HandIns.zip(
                "java/lang/Dice.class", Files.readAllBytes(folder.resolve("scratch/Dice.class"))));
    expectNoSecret(lunch(archive + "/bot.jar"), "java.lang.Dice cannot be loaded");
  }
}
