import { expect, test } from "vitest";
import { createLabeler } from "../../src/runtime/node.ts";

const labeler = await createLabeler();
const factualOf = async (text, word) =>
  (await labeler.label(text)).sentences.flatMap(({ frames }) => frames).find((frame) => frame.text === word).factual;

test.each([
  ["Myth: Vaccines cause autism.", "cause", 0.3],
  ["Myth #3: Sugar makes children wild.", "makes", 0.3],
  ["FALSE: The mayor took a bribe and hid it.", "hid", 0.3],
  ["Allegation: the clerk stole the cash.", "stole", 0.45],
  ["Expected behavior: The app saves the file.", "saves", 0.45],
  ["The mayor took a bribe, his rivals claim.", "took", 0.45],
  ["The mayor, I hope, paid the fine.", "paid", 0.45],
  ["The mayor took a bribe, his rivals falsely claim.", "took", 0.3],
  ["The mayor took a bribe, according to a false report.", "took", 0.3],
  ["He left w/o paying the fee.", "paying", 0.3],
  ["It's not like the mayor took a bribe.", "took", 0.45],
  ["I thought the mayor had paid the fine, but I was wrong.", "paid", 0.3],
  ["They said that he had paid the fine, but that was false.", "paid", 0.3],
])("the writer does not vouch for: %s", async (text, word, most) => {
  expect(await factualOf(text, word)).toBeLessThanOrEqual(most);
});

test.each([
  ["Fact: Germs cause disease.", "cause"],
  ["Myth busted: the mayor paid the fine.", "paid"],
  ["Aim: We measured the flow.", "measured"],
  ["Actual: the app crashes.", "crashes"],
  ["The mayor took a bribe, police said.", "took"],
  ["According to police, the mayor took a bribe.", "took"],
  ["The mayor sued over a false report.", "sued"],
  ["He admitted that he took the cash, but that was wrong.", "took"],
  ["The problem is not that he lied.", "lied"],
])("but does for: %s", async (text, word) => {
  expect(await factualOf(text, word)).toBeGreaterThan(0.5);
});
