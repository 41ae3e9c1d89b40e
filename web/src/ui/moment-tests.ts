/** One decision of a stored match. It has an actor if its seat made several in that tick. */
export interface Moment {
  file: string;
  tick: number;
  seat: number;
  actor?: number;
}

const pathOf = (file: string) => JSON.stringify(`regression/${file}`);

/** For a starter's tests. Each fails until its writer has said what the right answer is. */
export const MOMENT_TESTS: Record<string, (moment: Moment) => string> = {
  JUnit: ({ file, tick, seat, actor }) => `@Test
void decidesTick${tick}() {
  Moment moment = Trials.moment(Path.of(${pathOf(file)}), ${tick}, ${seat})${actor === undefined ? "" : `.forActor(${actor})`};
  Object right = "what it should answer";
  assertEquals(right, moment.ask(MyPlayer::new));
}
`,
  pytest: ({ file, tick, seat, actor }) => `def test_decides_tick_${tick}():
    import terrarium
    from player import decide

    moment = terrarium.read(${pathOf(file)}).moment(tick=${tick}, seat=${seat}${actor === undefined ? "" : `, actor=${actor}`})
    assert moment.ask(decide) == "what it should answer"
`,
};
