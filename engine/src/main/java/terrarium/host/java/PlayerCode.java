package terrarium.host.java;

import java.util.List;

/** All that a JVM needs to seat a Java player. */
public record PlayerCode(
    RewrittenClasses classes, List<String> resourceRoots, String mainClass, boolean isAdapted) {}
