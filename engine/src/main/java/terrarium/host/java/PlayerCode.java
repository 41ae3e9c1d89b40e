package terrarium.host.java;

import java.util.List;
import java.util.Map;

/**
 * All that a JVM needs to seat a Java player.
 *
 * @param resourceRoots the folders and jars that its resources are read from
 * @param resources by name, for a JVM that is not shown the player's files
 * @param isPlain whether it has been checked and found so
 */
public record PlayerCode(
    RewrittenClasses classes,
    List<String> resourceRoots,
    Map<String, byte[]> resources,
    String mainClass,
    boolean isAdapted,
    boolean isPlain) {}
