/** English verbs as "lemma past participle", since a treebank shows only the commoner forms. */
const PRINCIPAL_PARTS = `arise arose arisen, awake awoke awoken, bear bore borne, beat beat beaten, befall befell befallen,
  begin began begun, behold beheld beheld, bend bent bent, bind bound bound, bite bit bitten, bleed bled bled,
  blow blew blown, break broke broken, breed bred bred, bring brought brought, build built built, burn burnt burnt,
  buy bought bought, catch caught caught, choose chose chosen, cling clung clung, creep crept crept, deal dealt dealt,
  dig dug dug, dive dove dived, draw drew drawn, dream dreamt dreamt, drink drank drunk, drive drove driven,
  dwell dwelt dwelt, eat ate eaten, fall fell fallen, feed fed fed, fight fought fought, flee fled fled, fling flung flung,
  fly flew flown, forbid forbade forbidden, foresee foresaw foreseen, foretell foretold foretold, forget forgot forgotten,
  forgive forgave forgiven, forsake forsook forsaken, freeze froze frozen, grind ground ground, grow grew grown,
  hang hung hung, hide hid hidden, hold held held, kneel knelt knelt, lay laid laid, lead led led, lean leant leant,
  leap leapt leapt, learn learnt learnt, lend lent lent, lie lay lain, light lit lit, mislead misled misled,
  mistake mistook mistaken, misunderstand misunderstood misunderstood, mow mowed mown, outdo outdid outdone,
  outgrow outgrew outgrown, overcome overcame overcome, overhear overheard overheard, override overrode overridden,
  overrun overran overrun, oversee oversaw overseen, overtake overtook overtaken, overthrow overthrew overthrown,
  partake partook partaken, prove proved proven, rebuild rebuilt rebuilt, redo redid redone, repay repaid repaid,
  resell resold resold, rethink rethought rethought, rewrite rewrote rewritten, ride rode ridden, ring rang rung,
  rise rose risen, run ran run, seek sought sought, sell sold sold, sew sewed sewn, shake shook shaken, shine shone shone,
  shoot shot shot, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat sat, slay slew slain, sleep slept slept,
  slide slid slid, sling slung slung, smell smelt smelt, smite smote smitten, sneak snuck snuck, sow sowed sown,
  speak spoke spoken, speed sped sped, spell spelt spelt, spill spilt spilt, spin spun spun, spit spat spat,
  spoil spoilt spoilt, spring sprang sprung, stand stood stood, steal stole stolen, stick stuck stuck, sting stung stung,
  stink stank stunk, stride strode stridden, strike struck stricken, string strung strung, strive strove striven,
  swear swore sworn, sweep swept swept, swell swelled swollen, swim swam swum, swing swung swung, teach taught taught,
  tear tore torn, throw threw thrown, tread trod trodden, undergo underwent undergone, undertake undertook undertaken,
  undo undid undone, unwind unwound unwound, uphold upheld upheld, wake woke woken, wear wore worn, weave wove woven,
  weep wept wept, win won won, wind wound wound, withdraw withdrew withdrawn, withhold withheld withheld,
  withstand withstood withstood, wring wrung wrung, bet bet bet, bid bid bid, burst burst burst, cast cast cast,
  quit quit quit, shed shed shed, shut shut shut, slit slit slit, split split split, thrust thrust thrust, wed wed wed,
  beseech besought besought, bid bade bidden, hew hewed hewn, plead pled pled, shear sheared shorn`;

/** Each irregular form with its lemma. */
export const IRREGULAR_VERBS: [form: string, lemma: string][] = PRINCIPAL_PARTS.split(/,\s+/).flatMap((verb) => {
  const [lemma, ...forms] = verb.split(" ");
  return forms.map((form): [string, string] => [form, lemma]);
});
