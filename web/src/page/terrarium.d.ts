/**
 * How a game draws its own picture, from `META-INF/terrarium/GAME.js` in its jar.
 * Every position and length is in the game's own units.
 */
declare namespace terrarium {
  /** Gives a game its picture. `create` is called for each replay that is opened. */
  function registerDrawing(game: string, create: (match: Match) => Drawing): void;

  /** What stays the same throughout a replay. */
  interface Match {
    /** The name of each seat. */
    readonly seats: readonly string[];
    /** A parameter's value as text, such as `"30"`. Throws if the match has no such parameter. */
    parameter(name: string): string;
    /** The text of the file that was given for a parameter, if one was. */
    input(parameter: string): string | undefined;
    /** The CSS colour that a seat has on its card and in the charts. */
    seatColour(seat: number): string;
  }

  /** How one replay looks. */
  interface Drawing {
    /** What is seen before zooming in. For a y that points up, make `top` greater than `bottom`. */
    bounds: { left: number; right: number; top: number; bottom: number };
    /** The CSS colour that fills the canvas before each `draw`. */
    background?: string;
    /** The kinds that a click can select, the uppermost first. By default, all that have an x and a y. */
    selectable?: string[];
    /** How near to an entity a click must be, and the size of the ring around it. By default 20 pixels. */
    radius?: number;
    /** The speed at which playing starts, rounded to one that the menu offers. By default 10. */
    ticksPerSecond?: number;
    /** How many ticks a trail goes back. By default 60; 0 for no trails. */
    trailTicks?: number;
    /** Where an entity's middle is. By default at its fields `x` and `y`. */
    locate?(entity: Entity): Point;
    /** Draws the whole picture. Frames come in any order, so keep nothing from one to the next. */
    draw(frame: Frame): void;
  }

  /** One moment of the replay, and the means to draw it. It is valid only during `draw`. */
  interface Frame {
    /** A fresh canvas context, already zoomed and panned so that it takes the game's units. */
    readonly pen: CanvasRenderingContext2D;
    /** The length of one pixel on the screen: `pen.lineWidth = 2 * pixel` is the same at any zoom. */
    readonly pixel: number;
    readonly tick: number;
    /** How far playing has come from the tick before (0) to this one (1). It is 1 while paused. */
    readonly progress: number;
    /** The entities of a kind at this tick, in order of id. Throws if there is no such kind. */
    entities(kind: string): Entity[];
    /** The fields of each event of a kind at this tick. Throws if there is no such kind. */
    events(kind: string): Record<string, Value>[];
    /** A seat's score at this tick, if it has one. */
    score(seat: number): number | null;
    /** Where to draw an entity so that it glides from its place at the tick before. */
    position(entity: Entity): Point;
    /** Fills a circle. */
    disc(x: number, y: number, radius: number, colour: string): void;
    /** Writes centred, upright text with a light outline. `size` is the height of the font. */
    label(text: string, x: number, y: number, size: number, colour?: string): void;
  }

  /** One row of the game's world. Its methods throw if its kind has no such field. */
  interface Entity {
    readonly kind: string;
    readonly id: number;
    value(field: string): Value;
    /** A field that holds a number. */
    number(field: string): number;
  }

  /** A number, a choice's label, a flag, or the id that a reference names; `null` for none. */
  type Value = number | string | boolean | null;

  interface Point {
    x: number;
    y: number;
  }
}
