import { genericDrawing } from "../draw/generic";
import type { Drawing } from "../draw/scene";
import type { Replay } from "../format/replay";
import { agentworld } from "./agentworld";
import { ants } from "./ants";
import { garden } from "./garden";
import { lunch } from "./lunch";
import { slather } from "./slather";

const DRAWINGS = new Map(Object.entries({ lunch, ants, slather, garden, agentworld }));

export function drawingFor(replay: Replay): Drawing {
  return (DRAWINGS.get(replay.header.game) ?? genericDrawing)(replay);
}

/** A game's name as a heading, which the style sheet gives its first capital. */
export function titleOf(game: string): string {
  return game === "agentworld" ? "AgentWorld" : game;
}
