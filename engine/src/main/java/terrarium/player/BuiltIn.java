package terrarium.player;

import java.util.function.Supplier;

/** A player that ships with its game, and is trusted to be quick and to keep no static state. */
public record BuiltIn(String name, String description, Supplier<? extends Player<?, ?>> factory) {}
