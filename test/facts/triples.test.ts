import fc from "fast-check";
import { expect, test } from "vitest";
import { TripleCounter } from "../../src/facts/count.ts";
import { flattenFrame } from "../../src/facts/flatten.ts";
import { triplesOf } from "../../src/facts/triples.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { sentenceOf } from "../formats/samples.ts";

const labeler = await createLabeler();
const label = async (text) => (await labeler.label({ text, triples: true })).sentences;
const line = ({ subject, relation, object, adjuncts, negated }) =>
  `${negated ? "NOT " : ""}${[subject, relation, object, ...adjuncts].map((part) => part?.text ?? "").join("; ")}`;

test.each([
  ["Maria and Tom painted the fence.", ["Maria; painted; the fence", "Tom; painted; the fence"]],
  ["They delete the file and/or the folder.", ["They; delete; the file", "They; delete; the folder"]],
  ["She said that the roof is leaking.", ["She; said; that the roof is leaking"]],
  ["It depends on what you are studying.", ["It; depends on; what you are studying"]],
  ["That is not who we are.", ["NOT That; is not; who we are"]],
  ["The child was well cared for.", ["The child; was well cared for; "]],
  ["This is the tool I worked with.", ["I; worked with; the tool"]],
  ["That is the house he was born in.", ["he; was born in; the house"]],
  ["Who did you talk to?", ["you; did talk to; Who"]],
  ["There are bills to pay.", ["; to pay; bills"]],
  ["I don't know what to say.", ["; to say; what"]],
  ["She was the first guest to arrive.", ["the first guest; to arrive; "]],
  ["Most people say it is old and slow.", ["Most people; say; it is old and slow"]],
  ["The element can be made by bombarding a target.", ["; bombarding; a target"]],
  ["The farm depends on rain.", ["The farm; depends on; rain"]],
  ["The bill was not signed by the governor.", ["NOT The bill; was not signed by; the governor"]],
  ["I thanked the nurse who treated my father.", ["the nurse; treated; my father"]],
  [
    "Laura Smith, the new mayor, opened the school.",
    ["Laura Smith; opened; the school", "Laura Smith; be; the new mayor"],
  ],
  ["The bank strong-armed its clients.", ["The bank; strong-armed; its clients"]],
  ["They cherry-picked the data.", ["They; cherry-picked; the data"]],
  ["The data was not cherry-picked.", ["NOT The data; was not cherry-picked; "]],
  ["He left-taking the keys.", [expect.stringMatching(/^He; left;/), expect.stringMatching(/; taking; the keys$/)]],
  ["Procter and Gamble makes soap.", ["Procter and Gamble; makes; soap"]],
  ["Ana and Ben make soap.", ["Ana; make; soap", "Ben; make; soap"]],
  ["The cost of fixing the roof rose.", ["; fixing; the roof"]],
  ["He made a decision.", ["He; made a decision; "]],
  ["She made a lot of mistakes.", ["She; made a lot of mistakes; "]],
  ["The king made an alliance with the tribes.", [expect.stringMatching(/^The king; made.* an alliance/)]],
  ["No changes were made.", ["NOT No changes; were made; "]],
  ["I regret the decision that we made.", ["we; made; the decision"]],
  ["This is her portrayal of the queen.", ["her; portrayal of; the queen"]],
  [
    "The trouble is that the pump does not start.",
    ["The trouble; is; that the pump does not start", "NOT the pump; does not start; "],
  ],
  ["The point is not that he stole it.", ["NOT The point; is not; that he stole it", "he; stole; it"]],
  ["Our goal is to cut costs.", ["Our goal; is; to cut costs", "; to cut; costs"]],
  ["They grow wheat as well as barley.", ["They; grow; wheat", "They; grow; barley"]],
  ["Tom and Mary each bought a ticket.", ["Tom; bought; a ticket", "Mary; bought; a ticket"]],
  ["They talked for five minutes or more.", ["They; talked for; five minutes or more"]],
  ["Among the dead were two pilots.", ["two pilots; were among; the dead"]],
  ["The town was made the district capital.", ["The town; was made; the district capital"]],
  ["Smith et al. found the cause.", ["Smith et al.; found; the cause"]],
  ["The plan is neither cheap nor safe.", ["NOT The plan; is; cheap", "NOT The plan; is; safe"]],
  ["She used to teach physics.", ["She; used to teach; physics"]],
  ["She bought roses but no tulips.", ["She; bought; roses", "NOT She; bought; no tulips"]],
])("the triples of: %s", async (text, expected) => {
  const [{ triples }] = await label(text);
  expect(triples.map(line)).toEqual(expect.arrayContaining(expected));
});

test("a part has no half of a pair of brackets at its end", () => {
  const sentence = sentenceOf(
    `We/we/PRON/PRP/2/nsubj sell/sell/VERB/VBP/0/root tea/tea/NOUN/NN/2/obj (/(/PUNCT/-LRB-/6/punct
    and/and/CCONJ/CC/6/cc cake/cake/NOUN/NN/3/conj )/)/PUNCT/-RRB-/6/punct`.replace(/\s+/g, " "),
    [1, "sell.01", ["ARG0", 0, 1], ["ARG1", 2, 7, 2]],
  );
  expect(triplesOf(sentence).map(line)).toEqual(["We; sell; tea", "We; sell; cake"]);
  // Parsers hang the opening bracket from either noun.
  Object.assign(sentence.tokens[3], { head: 2 });
  expect(triplesOf(sentence).map(line)).toEqual(["We; sell; tea", "We; sell; cake"]);
});

test("a light verb whose noun has no frame keeps the noun as its object", () => {
  const sentence = sentenceOf(
    "He/he/PRON/PRP/2/nsubj made/make/VERB/VBD/0/root a/a/DET/DT/4/det grimace/grimace/NOUN/NN/2/obj",
    [1, "make.LV", ["ARGM-PRR", 3, 4]],
  );
  expect(triplesOf(sentence).map(line)).toEqual(["He; made; a grimace"]);
});

test.each(["ARGM-MNR", "ARG1"])("a noun stands once in its relative clause, though it is also given as %s", (role) => {
  const sentence = sentenceOf("ways/way/NOUN/NNS/0/root that/that/PRON/WDT/3/nsubj work/work/VERB/VBP/1/acl:relcl", [
    2,
    "work.09",
    [role, 0, 1],
    ["R-ARG0", 1, 2],
  ]);
  expect(triplesOf(sentence).map(line)).toEqual(["ways; work; "]);
});

test("a noun that names a far verb as its light verb does not take that verb's clause", () => {
  const sentence = sentenceOf(
    `We/we/PRON/PRP/2/nsubj made/make/VERB/VBD/0/root tea/tea/NOUN/NN/2/obj after/after/ADP/IN/6/case
    the/the/DET/DT/6/det talk/talk/NOUN/NN/2/obl`.replace(/\s+/g, " "),
    [1, "make.01", ["ARG0", 0, 1], ["ARG1", 2, 3]],
    [5, "talk.01", ["ARG0", 0, 1], ["ARGM-LVB", 1, 2]],
  );
  expect(triplesOf(sentence).map(line)).toEqual(["We; made; tea; after the talk"]);
});

test.each([
  [
    "The storm destroyed the bridge.",
    "destroy",
    true,
    { negated: false, modal: null, mood: "statement", within: null },
  ],
  ["The firm not only cut wages but also closed a plant.", "cut", true, { negated: false }],
  ["The divers managed to rescue the whale.", "rescue", true, { within: { lemma: "manage", source: "The divers" } }],
  ["Neither doctor examined the patient.", "examine", false, { negated: true }],
  ["Nobody approved the budget.", "approve", false, { negated: true }],
  ["He left without paying the bill.", "pay", false, { negated: true }],
  ["The airline won't replace the ticket.", "replace", false, { negated: true, modal: "will" }],
  ["The driver denied stealing the car.", "steal", false, { negated: false, within: { lemma: "deny" } }],
  ["He was accused of stealing the money.", "steal", false, { within: { lemma: "accuse" } }],
  ["We could have won the game.", "win", false, { modal: "could" }],
  ["She hardly touched the soup.", "touch", false, { negated: false }],
  ["She barely passed the exam.", "pass", true, {}],
  ["It's a lie that he stole the car.", "steal", false, {}],
  ["They decided against selling the farm.", "sell", false, {}],
  ["The story that the firm hid losses is false.", "hide", false, {}],
  ["The news that she died was not true.", "die", false, {}],
  ["He did not hear the news that she died.", "die", true, {}],
  ["The jury found him not guilty of robbing the bank.", "rob", false, {}],
  ["The jury found him guilty of robbing the bank.", "rob", true, {}],
  ["He came close to winning the title.", "win", false, {}],
  ["We have no reason to believe that thieves copied the data.", "copy", false, {}],
  ["I held off sending the email.", "send", false, {}],
  ["He got out of paying the fine.", "pay", false, {}],
  ["The board stopped short of firing him.", "fire", false, {}],
  ["The car narrowly missed hitting a child.", "hit", false, {}],
  ["He missed the mayor's sale of the boat.", "sell", true, {}],
  ["He wrongly believed that she signed it.", "sign", false, {}],
  ["He mistakenly revealed that she signed it.", "sign", true, {}],
  ["The man was wrongly convicted of robbing the bank.", "rob", false, {}],
  ["Contrary to claims that we lost data, all is well.", "lose", false, {}],
  ["Contrary to reports that he sold the farm, he still lives there.", "sell", false, {}],
  ["Officials dismissed reports that troops had crossed the border.", "cross", false, {}],
  ["The reports that the plant exploded turned out to be false.", "explode", false, {}],
  ["Rumours that the CEO quit are unfounded.", "quit", false, {}],
  ["It's a myth that bulls hate red.", "hate", false, {}],
  ["It is a hoax that the glacier melted.", "melt", false, {}],
  ["The story that a tiger escaped was made up.", "escape", false, {}],
  ["Any suggestion that they met is completely false.", "meet", false, {}],
  ["He called the allegation that he cheated ridiculous.", "cheat", false, {}],
  ["The ministry rejected accusations that it spied on journalists.", "spy", false, {}],
  ["It isn't the case that we were hacked.", "hack", false, {}],
  ["The rumour that she spread was false.", "spread", true, {}],
  ["The judge dismissed the claim that he filed.", "file", true, {}],
  ["The total that the app calculated is incorrect.", "calculate", true, {}],
  ["The news that we won spread quickly.", "win", true, {}],
  ["The team missed out on signing the striker.", "sign", false, {}],
  ["She was disqualified from entering the race.", "enter", false, {}],
  ["They shied away from selling the farm.", "sell", false, {}],
  ["She did not shy away from criticizing the mayor.", "criticize", true, {}],
  ["They benefited from selling the farm.", "sell", true, {}],
  ["Acme declined to comment on whether it had bought Beta.", "buy", false, {}],
  ["The question of whether she lied remains open.", "lie", false, {}],
  ["It wasn't Acme that bought Beta.", "buy", false, {}],
  ["It was not Tom who broke the vase.", "break", false, {}],
  ["It was Tom who broke the vase.", "break", true, {}],
  ["It was not the result that we expected.", "expect", true, {}],
  ["Acme did nothing to stop the leak.", "stop", false, {}],
  ["The bank took no steps to protect customers.", "protect", false, {}],
  ["You didn't break it, did you?", "break", false, { relation: { text: "didn't break" } }],
  ["There were no injuries reported.", "report", false, {}],
  ["There is nobody who saw the crash.", "see", false, {}],
  ["There was no queue, which saved us time.", "save", true, {}],
  ["Wasn't it Tom who broke the vase?", "break", true, {}],
  ["Firefighters were pictured searching the flats.", "search", true, {}],
  ["Lumber (or timber) comes from trees.", "come", true, {}],
  ["who wrote the song", "write", true, { mood: "question" }],
  ["We had no trouble finding the hotel.", "find", true, { subject: { text: "We" } }],
  ["I can't recommend them highly enough.", "recommend", true, { negated: false }],
  ["We couldn't agree more.", "agree", true, { negated: false }],
  ["I can't recommend this hotel.", "recommend", false, { negated: true }],
  ["I can't run fast enough.", "run", false, { negated: true }],
  ["I couldn't help but notice the stain.", "notice", true, { negated: false }],
  ["We could do nothing but wait.", "wait", true, {}],
  ["Rumours of the company closing its office are unfounded.", "close", false, {}],
  ["He denied reports of staff leaving the firm.", "leave", false, {}],
  ["News of the plant closing its gates shocked the town.", "close", true, {}],
  ["The firm backed away from buying its rival.", "buy", false, {}],
  ["She came back from visiting her aunt.", "visit", true, {}],
  ["The policy did little to reduce crime.", "reduce", false, {}],
  ["The team all but clinched the title.", "clinch", false, {}],
  ["Nobody disputes that he sold the farm.", "sell", true, {}],
  ["It has not been established that he stole the money.", "steal", false, {}],
  ["It would be wrong to say that he stole the money.", "steal", false, {}],
  ["It is fair to say that he won the race.", "win", true, {}],
  ["He acts like he won the race.", "win", false, {}],
  ["We found no records that matched the name.", "match", false, {}],
  ["No patient who took the drug died.", "take", true, {}],
  ["They held a vote on whether to remain in the union.", "remain", false, {}],
  ["But the board signed the lease.", "sign", true, { adjuncts: [] }],
  ["They were charged with conspiracy to kill the judge.", "kill", false, {}],
  ["The administration sued to stop publication.", "stop", false, {}],
  ["Police were given permission to search the house.", "search", false, {}],
  ["Most voters oppose raising taxes.", "raise", false, {}],
  ["They were forced to sell the farm.", "sell", true, {}],
  ["That was not the day that we signed the deal.", "sign", true, {}],
  ["He repeated the false claim that the vote was rigged.", "rig", false, {}],
  ["The reports that he resigned were not wrong.", "resign", true, {}],
  ["The union rejected the plan that the firm wrote.", "write", true, {}],
  ["The mayor was wrongly reported to have resigned.", "resign", false, {}],
  ["Little did he know that the bank was closing.", "know", false, {}],
  ["Little has changed since then.", "change", true, {}],
  ["I can't believe they charged me twice.", "charge", true, {}],
  ["I don't believe they charged me twice.", "charge", false, {}],
  ["He came within an inch of losing his job.", "lose", false, {}],
  ["I hafta leave now.", "leave", false, {}],
  ["Contrary to the rules, he entered the room.", "enter", true, {}],
  ["There is no way she signed that contract.", "sign", false, {}],
  ["There's no chance they shipped the order.", "ship", false, {}],
  ["I like the way she signed the letter.", "sign", true, {}],
  ["I do not recall signing the lease.", "sign", false, {}],
  ["I remember locking the door.", "lock", true, {}],
  ["There is no doubt that he sold the farm.", "sell", true, {}],
  ["I doubt that he sold the farm.", "sell", false, {}],
  ["No wonder she sold the farm.", "sell", true, {}],
  ["She couldn't help noticing the stain.", "notice", true, {}],
  ["We had no choice but to close the shop.", "close", true, {}],
  ["The audit found zero errors.", "find", false, { negated: true }],
  ["We received 0 complaints last year.", "receive", false, { negated: true }],
  ["The temperature reached zero degrees.", "reach", true, { negated: false }],
  ["The school adopted zero tolerance rules.", "adopt", true, { negated: false }],
  ["He was too tired to finish the race.", "finish", false, {}],
  ["If the buyer misses a payment, we charge a fee.", "miss", false, { mood: "condition" }],
  ["Has the board approved the budget?", "approve", false, { mood: "question" }],
  ["The minister spoke to no journalists.", "speak", false, { negated: true }],
  ["She finished the work in no time.", "finish", true, { negated: false }],
  ["He resigned for no reason.", "resign", true, { negated: false }],
  ["You can keep the car as long as you pay the tax.", "pay", false, { mood: "condition" }],
  ["There is no evidence that the drug causes cancer.", "cause", false, {}],
  ["Anyone who breaks the rule will pay a fine.", "break", false, {}],
  ["The president is visiting Japan next week.", "visit", false, {}],
  ["Few voters trusted the mayor.", "trust", false, { negated: false }],
  ["A few voters trusted the mayor.", "trust", true, {}],
  ["The firm cut prices to attract buyers.", "attract", false, {}],
  ["He did not say why he left.", "leave", true, {}],
  ["The talks collapsed before a deal was signed.", "sign", false, {}],
  ["The driver died before he reached the hospital.", "reach", false, {}],
  ["Police defused the bomb before it exploded.", "explode", false, {}],
  ["He died before finishing the novel.", "finish", false, {}],
  ["She left before anyone noticed the theft.", "notice", false, {}],
  ["He died before the war ended.", "end", true, {}],
  ["Her father died before she finished school.", "finish", true, {}],
  ["He killed two guards before he escaped.", "escape", true, {}],
  ["She stopped the car before she opened the gate.", "open", true, {}],
  ["She won the race before anyone else crossed the line.", "cross", true, {}],
  ["The senator voted against raising taxes.", "raise", false, {}],
  ["The doctor advised against taking the pills.", "take", false, {}],
  ["The union campaigned for closing the mine.", "close", false, {}],
  ["It never occurred to me that he had lied.", "lie", true, {}],
  ["She pleaded not guilty to stealing the funds.", "steal", false, {}],
  ["She pleaded guilty to stealing the funds.", "steal", true, {}],
  ["Rather than sell the farm, he leased it.", "sell", false, { negated: true }],
  ["They invited no one except the mayor.", "invite", true, { negated: false }],
  ["We couldn't be happier with the hotel.", "be", true, { negated: false }],
  ["The staff could not have been more helpful.", "be", true, { negated: false }],
  ["The essay could not be longer than a page.", "be", false, { negated: true }],
  ["Congress reformed No Child Left Behind.", "reform", true, { negated: false }],
  ["Police Find No Evidence", "find", false, { negated: true }],
  ["No one noticed.", "notice", false, { negated: true }],
  ["Whether or not he paid, we shipped it.", "ship", true, {}],
  ["She did it to please her father.", "do", true, { mood: "statement" }],
  ["It seems unlikely that he lied.", "lie", false, {}],
  ["The rumour is that she sold the farm.", "sell", false, {}],
  ["The truth is that she sold the farm.", "sell", true, { subject: { text: "she" } }],
  ["The problem is that we cannot pay.", "be", true, { negated: false, modal: null }],
  ["She did not sign the lease until May.", "sign", true, { negated: true }],
  ["She did not wait until May.", "wait", false, { negated: true }],
  ["The shop will not open until noon.", "open", false, { negated: true }],
  ["Please return the keys tomorrow.", "return", false, { mood: "command" }],
])("the truth of: %s", async (text, lemma, happened, expected) => {
  const [{ triples }] = await label(text);
  const triple = triples.find(({ relation }) => relation.lemma === lemma);
  expect(triple).toMatchObject(expected);
  expect(triple.factual >= 0.5).toBe(happened);
});

test("a passive counts with its active, and a question is left out", async () => {
  const counter = new TripleCounter();
  const text =
    "The council approved the plan. The plans were approved by the council. Did the council approve the plan?";
  for (const { triples } of await label(text)) counter.add(triples);
  expect(counter.rows()).toEqual([
    { group: "", agent: "council", verb: "approve", patient: "plan", negated: false, count: 2 },
  ]);
  expect(counter.leftOut).toBe(1);
});

test("a verb with no agent in PropBank counts its subject as one, in either voice", async () => {
  const counter = new TripleCounter();
  for (const { triples } of await label("A storm followed the drought. The drought was followed by a storm."))
    counter.add(triples);
  expect(counter.rows()).toMatchObject([{ agent: "storm", verb: "follow", patient: "drought", count: 2 }]);
});

test("an event that was only put off is counted as one that happened", async () => {
  const counter = new TripleCounter();
  for (const { triples } of await label("She did not sign the lease until May.")) counter.add(triples);
  expect(counter.rows()).toMatchObject([{ verb: "sign", negated: false }]);
});

test("the tree gives the subject, the agent and the phrases that a frame lacks", () => {
  const sentence = sentenceOf(
    `It/it/PRON/PRP/3/nsubj:pass was/be/AUX/VBD/3/aux:pass sold/sell/VERB/VBN/0/root by/by/ADP/IN/5/case
     Mara/Mara/PROPN/NNP/3/obl:agent in/in/ADP/IN/7/case May/May/PROPN/NNP/3/obl`,
    [2, "sell.01"],
  );
  expect(triplesOf(sentence)).toMatchObject([
    {
      subject: { text: "It", role: "ARG1" },
      object: { text: "Mara", role: "ARG0" },
      adjuncts: [{ text: "in May", role: "ARGM-ADV" }],
    },
  ]);
});

test("the tree gives the object that a frame lacks, and `factual` where a stored frame has none", () => {
  const sentence = sentenceOf("Mara/Mara/PROPN/NNP/2/nsubj sold/sell/VERB/VBD/0/root boats/boat/NOUN/NNS/2/obj", [
    1,
    "sell.01",
  ]);
  delete sentence.frames[0].factual;
  const [triple] = triplesOf(sentence);
  expect(triple).toMatchObject({ subject: { text: "Mara", role: "ARG0" }, object: { text: "boats", role: "ARG1" } });
  expect(triple.factual).toBeGreaterThan(0.5);
});

test("a negation before one conjunct leaves the other a fact", () => {
  const sentence = sentenceOf(
    `She/she/PRON/PRP/2/nsubj bought/buy/VERB/VBD/0/root not/not/PART/RB/4/advmod tea/tea/NOUN/NN/2/obj
     but/but/CCONJ/CC/6/cc milk/milk/NOUN/NN/4/conj`,
    [1, "buy.01", ["ARG0", 0, 1], ["ARG1", 3, 6]],
  );
  const triples = triplesOf(sentence);
  expect(triples.map(line)).toEqual(["NOT She; bought; tea", "She; bought; milk"]);
  expect(triples.map(({ factual }) => factual >= 0.5)).toEqual([false, true]);
});

test("conjuncts stand without their not only and also", () => {
  const sentence = sentenceOf(
    `She/she/PRON/PRP/2/nsubj bought/buy/VERB/VBD/0/root not/not/PART/RB/5/advmod only/only/ADV/RB/5/advmod
     tea/tea/NOUN/NN/2/obj but/but/CCONJ/CC/8/cc also/also/ADV/RB/8/advmod milk/milk/NOUN/NN/5/conj`,
    [1, "buy.01", ["ARG0", 0, 1], ["ARG1", 2, 8, 4]],
  );
  expect(triplesOf(sentence).map(line)).toEqual(["She; bought; tea", "She; bought; milk"]);
});

test("a passive that is tagged as an adjective makes a triple", () => {
  const sentence = sentenceOf(
    "Nobody/nobody/PRON/NN/3/nsubj:pass was/be/AUX/VBD/3/aux:pass injured/injure/ADJ/JJ/0/root",
    [2, "injure.01", ["ARG1", 0, 1]],
  );
  expect(triplesOf(sentence).map(line)).toEqual(["NOT Nobody; was injured; "]);
});

test("two long lists do not multiply", () => {
  const list = (name, at, relation) =>
    Array.from({ length: 20 }, (_, i) =>
      i === 0
        ? `${name}/x/PROPN/NNP/40/${relation}`
        : `and/and/CCONJ/CC/${at + 2 * i}/cc ${name}/x/PROPN/NNP/${at}/conj`,
    ).join(" ");
  const words = `${list("Ana", 1, "nsubj")} saw/see/VERB/VBD/0/root ${list("Ben", 41, "obj")}`;
  expect(triplesOf(sentenceOf(words, [39, "see.01", ["ARG0", 0, 39], ["ARG1", 40, 79]]))).toHaveLength(20);
});

test("any run of words gives parts that are slices of the text, and probabilities", async () => {
  const words =
    `the no neither nor not only n't if did was to of by who that and or but , ( ) " ? Ana President dog decision
    made denied going has said taken sell without too 's`.split(/\s+/);
  const texts = fc.sample(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 25, size: "max" }), {
    seed: 1,
    numRuns: 100,
  });
  const text = texts.map((some) => some.join(" ")).join("\n\n");
  const sentences = await label(text);
  const triples = sentences.flatMap((sentence) => sentence.triples);
  expect(triples.length).toBeGreaterThan(20);
  for (const { subject, object, adjuncts, factual, score } of triples) {
    for (const part of [subject, object, ...adjuncts].filter(Boolean))
      expect(text.slice(part.start, part.end)).toBe(part.text);
    expect([factual, score].every((value) => value >= 0 && value <= 1)).toBe(true);
  }
  for (const sentence of sentences)
    for (const frame of sentence.frames) expect(flattenFrame(frame, sentence).did).toBeTruthy();
});

test.each([
  ["We signed the lease.", { We: "agent", "the lease": "theme" }],
  ["He has a car.", { He: "holder", "a car": "theme" }],
  ["They visited Rome.", { They: "agent", Rome: "theme" }],
  ["She gave the boy a book.", { She: "agent", "the boy": "recipient", "a book": "theme" }],
])("the role names of: %s", async (text, expected) => {
  const [{ frames }] = await label(text);
  expect(Object.fromEntries(frames[0].arguments.map((one) => [one.text, one.name]))).toEqual(expected);
});

test("the relation keeps a particle that the frame leaves out", async () => {
  const [sentence] = await label("She turned down the offer.");
  const [frame] = sentence.frames;
  frame.arguments = frame.arguments.filter(({ role }) => role !== "C-V");
  expect(triplesOf({ ...sentence, frames: [{ ...frame, sense: "turn.01" }] })[0].relation.text).toBe("turned down");
});
