/** The part of the page's script that draws. It is text because a bundler would rewrite a function's source. */
export const FIGURES = `
const WIDTH = 960;

function figure(label, height, shapes) {
  const attributes = { viewBox: [0, 0, WIDTH, height].join(" "), role: "group", "aria-label": label };
  return html("div", { class: "figure" }, svg("svg", attributes, shapes));
}

// Each label takes the nearest free place around its point, in the order given.
function scatter(label, points, wrap) {
  const height = 540;
  const taken = [];
  const places = points.map(([x, y]) => [70 + (x * (WIDTH - 180)) / 1000, 34 + (y * (height - 68)) / 1000]);
  const isFree = ([x, y, width]) =>
    x > 0 && x + width < WIDTH &&
    taken.every(([left, top, other]) => x > left + other || left > x + width || Math.abs(y - top) > 13) &&
    places.every(([left, top]) => left < x - 3 || left > x + width + 3 || Math.abs(y - top) > 8);
  return figure(label, height, points.map((point, index) => {
    const [x, y] = places[index];
    const text = point.at(-1);
    const width = 7.5 * text.length;
    const around = [0, -11, 11, -20, 20].flatMap((dy) => [[x + 6, y + dy, width], [x - 6 - width, y + dy, width]]);
    const place = around.find(isFree);
    if (place) taken.push(place);
    const before = place && place[0] < x;
    return wrap(point, [
      svg("circle", { cx: x, cy: y, r: 3.5 }, svg("title", {}, text)),
      place && svg("text", { x: x + (before ? -6 : 6), y: place[1] + 4, "text-anchor": before ? "end" : "start" }, text),
    ]);
  }));
}

function dendrogram(root) {
  const [row, left] = [24, 390];
  const depthOf = (branch) => (branch.children ? 1 + Math.max(...branch.children.map(depthOf)) : 0);
  const step = Math.min(110, (WIDTH - left - 40) / depthOf(root));
  const shapes = [];
  let leaves = 0;
  function draw(branch) {
    const style = colour(branch.cluster);
    if (!branch.children) {
      const y = row * ++leaves;
      shapes.push(svg("text", { x: left - 56, y: y + 4, "text-anchor": "end", style }, branch.name));
      shapes.push(svg("text", { x: left - 8, y: y + 4, "text-anchor": "end" }, number(branch.count)));
      return [left, y];
    }
    const [[x1, y1], [x2, y2]] = branch.children.map(draw);
    const [x, y] = [Math.max(x1, x2) + step, (y1 + y2) / 2];
    const d = ["M", x1, y1, "H", x, "V", y2, "H", x2].join(" ");
    shapes.push(svg("path", { d, style, class: branch.cluster === undefined ? "above" : "" }));
    shapes.push(svg("text", { x: x + 4, y: y - 4, class: "distance" }, branch.distance.toFixed(2)));
    return [x, y];
  }
  draw(root);
  return figure("Dendrogram", row * (leaves + 1), shapes);
}
`;
