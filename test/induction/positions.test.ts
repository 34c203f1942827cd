import { expect, test } from "vitest";
import { positionsOf } from "../../src/induction/positions.ts";
import { Tree } from "../../src/syntax/tree.ts";
import { frameOf } from "./sentences.ts";

// Each argument is marked with the position that it should get.
test.each([
  ["an active clause", "Ann/NN/2/nsubj/nsubj buys/VBZ/0/root/V tea/NN/2/obj/obj in/IN/5/case May/NN/2/obl/obl+in"],
  ["a passive", "tea/NN/3/nsubj:pass/obj is/VBZ/3/aux:pass sold/VBN/0/root/V by/IN/5/case Ann/NN/3/obl:agent/nsubj"],
  ["a passive that keeps an object", "Ann/NN/3/nsubj:pass/iobj is/VBZ/3/aux:pass given/VBN/0/root/V tea/NN/3/obj/obj"],
  ["subject control", "Ann/NN/2/nsubj/nsubj tries/VBZ/0/root to/TO/4/mark sing/VB/2/xcomp/V"],
  ["object control", "we/PRP/2/nsubj ask/VBP/0/root Ann/NN/2/obj/nsubj to/TO/5/mark sing/VB/2/xcomp/V"],
  ["control of a passive", "Ann/NN/2/nsubj/obj wants/VBZ/0/root to/TO/5/mark be/VB/5/aux:pass paid/VBN/2/xcomp/V"],
  ["coordination", "Ann/NN/2/nsubj/nsubj buys/VBZ/0/root and/CC/4/cc sells/VBZ/2/conj/V tea/NN/2/obj/obj"],
  ["a subject relative", "girl/NN/0/root/nsubj who/WP/3/nsubj sings/VBZ/1/acl:relcl/V"],
  ["an object relative with no pronoun", "tea/NN/0/root/obj Ann/NN/3/nsubj/nsubj buys/VBZ/1/acl:relcl/V"],
  ["a stranded preposition", "town/NN/0/root/obl+in Ann/NN/3/nsubj/nsubj lives/VBZ/1/acl:relcl/V in/IN/3/obl"],
  ["a past participle", "tea/NN/0/root/obj grown/VBN/1/acl/V here/RB/2/advmod/advmod"],
  ["a present participle", "singing/VBG/2/amod/V girls/NNS/0/root/nsubj"],
  ["an infinitive under a noun", "Ann/NN/2/nsubj/nsubj has/VBZ/0/root tea/NN/2/obj/obj to/TO/5/mark sell/VB/3/acl/V"],
  [
    "version 1 relations",
    "tea/NN/3/nsubjpass/obj is/VBZ/3/auxpass sold/VBN/0/root/V in/IN/5/case May/NN/3/nmod/obl+in",
  ],
])("sees through %s", (_, line) => {
  const { tree, verb, heads } = frameOf(line);
  const found = positionsOf(tree, verb, heads).map(({ relation, marker }) =>
    marker ? `${relation}+${marker}` : relation,
  );
  expect(found).toEqual(heads.map((head) => tree.words[head].role));
});

test("reads CoNLL-2009's trees, where auxiliaries and prepositions are heads", () => {
  const line = "tea/NN/2/SBJ is=be/VBZ/0/ROOT sold/VBN/2/VC by/IN/3/LGS Ann/NN/4/PMOD in/IN/3/TMP May/NN/6/PMOD";
  const tree = new Tree(frameOf(line).tree.words.map((word) => ({ ...word, upos: "" })));
  expect(positionsOf(tree, 2, [0, 3, 5])).toEqual([
    { relation: "obj", marker: "", word: 0 },
    { relation: "nsubj", marker: "", word: 4 },
    { relation: "tmp", marker: "in", word: 6 },
  ]);
});
