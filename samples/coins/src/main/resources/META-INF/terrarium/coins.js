// @ts-check
// The picture of Coins. A square of the lawn is 1 by 1, with its middle at whole numbers.

const SIDE = 12;
const INK = "#33261c";

terrarium.registerDrawing("coins", (match) => ({
  bounds: { left: -1, right: SIDE, top: -1, bottom: SIDE },
  background: "#2f5d3a",
  selectable: ["runner", "coin"],
  radius: 0.45,
  ticksPerSecond: 5,
  trailTicks: 0,

  draw(frame) {
    drawLawn(frame);
    const runners = frame.entities("runner");
    const takers = frame.events("taken").flatMap(({ runner }) => runners.filter(({ id }) => id === runner));
    const [coin] = frame.entities("coin").map(squareOf);
    if (!coin) return;

    // A coin does not glide: the old one shrinks under its taker while the new one grows.
    for (const taker of takers) drawCoin(frame, squareOf(taker), 1 - frame.progress);
    drawCoin(frame, coin, takers.length > 0 ? frame.progress : 1);
    for (const runner of runners) {
      drawRunner(frame, placeOf(frame, runner, runners), coin, match.seatColour(runner.id));
    }
    for (const { x, y } of takers.map(squareOf)) {
      frame.label("+1", x, y - 0.3 - 0.4 * frame.progress, 0.42, "#9a6200");
    }
  },
}));

/** @param {terrarium.Entity} entity */
function squareOf(entity) {
  return { x: entity.number("x"), y: entity.number("y") };
}

/**
 * Runners on one square stand in a small circle, so that each can be seen.
 * @param {terrarium.Frame} frame
 * @param {terrarium.Entity} runner
 * @param {terrarium.Entity[]} runners
 */
function placeOf(frame, runner, runners) {
  const { x, y } = frame.position(runner);
  const crowd = runners.filter((other) => frame.position(other).x === x && frame.position(other).y === y);
  const angle = (2 * Math.PI * crowd.indexOf(runner)) / crowd.length;
  const distance = crowd.length > 1 ? 0.17 : 0;
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}

/** @param {terrarium.Frame} frame */
function drawLawn({ pen }) {
  pen.fillStyle = "#d9c79e";
  pen.roundRect(-0.75, -0.75, SIDE + 0.5, SIDE + 0.5, 0.3);
  pen.fill();
  pen.fillStyle = "#a9d18a";
  pen.fillRect(-0.5, -0.5, SIDE, SIDE);
  pen.fillStyle = "#9cc87c";
  for (let y = 0; y < SIDE; y++) {
    for (let x = y % 2; x < SIDE; x += 2) pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  }
}

/**
 * @param {terrarium.Frame} frame
 * @param {terrarium.Point} square
 * @param {number} size from 0 to 1
 */
function drawCoin({ pen, disc }, { x, y }, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  const glow = pen.createRadialGradient(0, 0, 0.2, 0, 0, 0.8);
  glow.addColorStop(0, "#fff7c2");
  glow.addColorStop(1, "#fff7c200");
  pen.fillStyle = glow;
  pen.fillRect(-1, -1, 2, 2);
  disc(0, 0, 0.34, "#8a5a00");
  disc(0, 0, 0.31, "#ffd84d");
  disc(0, 0, 0.24, "#eeae1b");
  pen.fillStyle = "#fff7c2";
  pen.fill(new Path2D("M0 -.19Q.03 -.03 .19 0Q.03 .03 0 .19Q-.03 .03 -.19 0Q-.03 -.03 0 -.19"));
  pen.restore();
}

/**
 * A round runner with its eyes on the coin.
 * @param {terrarium.Frame} frame
 * @param {terrarium.Point} place
 * @param {terrarium.Point} coin
 * @param {string} colour
 */
function drawRunner({ disc }, { x, y }, coin, colour) {
  const angle = Math.atan2(coin.y - y, coin.x - x);
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  disc(x + 0.03, y + 0.07, 0.37, "#00000030");
  disc(x, y, 0.37, INK);
  disc(x, y, 0.34, colour);
  for (const side of [-0.13, 0.13]) {
    disc(x + side + 0.07 * dx, y - 0.05 + 0.07 * dy, 0.11, "white");
    disc(x + side + 0.12 * dx, y - 0.05 + 0.12 * dy, 0.055, INK);
  }
}
