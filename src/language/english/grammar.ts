import { type Grammar, mapOf, phrasesOf } from "../grammar.ts";
import { setOf } from "../text-rules.ts";
import { basesOf, isEnding, isRegularForm, isVerbSpelling, rareBasesOf } from "./inflection.ts";
import { intendedBy } from "./misspellings.ts";
import { CLAUSE_SIGNATURES, LABELS, SIGNATURES } from "./signatures.ts";
import { headsOf, spellingsOf, verbsOf } from "./word-formation.ts";

const DAYS_AND_MONTHS = `monday tuesday wednesday thursday friday saturday sunday january february march april may june
  july august september october november december`;
const NEXT = setOf(`week weekend month quarter year season term spring summer autumn fall winter ${DAYS_AND_MONTHS}`);

export const englishGrammar: Grammar = {
  negation: {
    plain: "not",
    negators: mapOf({ not: "not n't nt n`t", never: "never ne'er", neither: "neither", nowhere: "nowhere" }),
    fused: mapOf({
      be: "aint ain't isnt isn't arent aren't wasnt wasn't werent weren't",
      do: "dont don't doesnt doesn't didnt didn't",
      have: "hasnt hasn't havent haven't hadnt hadn't",
      can: "cant can't cannot",
      could: "couldnt couldn't",
      will: "wont won't",
      would: "wouldnt wouldn't",
      shall: "shant shan't",
      should: "shouldnt shouldn't",
      must: "mustnt mustn't",
    }),
    determiners: setOf("no neither not"),
    zeros: setOf("zero 0"),
    scales: setOf("degrees points volts decibels feet meters metres miles kilometers kilometres levels values"),
    pronouns: setOf("nobody noone no-one nothing none neither nowhere"),
    phrases: phrasesOf(`no longer, no more, by no means, in no way, no way, at no time, at no point, at no stage,
      in no case, in no event, in no sense, on no account, on no occasion, under no circumstances,
      under no circumstance, in no circumstances, under no condition, under no conditions, not once, not ever,
      not yet, not even, not at all, not always, not quite, not really, not necessarily, never again, never once,
      never ever, never before, yet to`),
    markers: phrasesOf("without, w/o, w/out, nor, instead of, rather than"),
    cancellers: setOf("only but except other less fewer more sooner surprisingly long"),
    weakCancellers: setOf("just merely simply"),
    shields: setOf("for from with like out into as than"),
    carriers: setOf("to on upon in at under of about against by"),
    idioms: setOf(`time avail doubt cost charge expense effect purpose notice hurry order terms part measure risk
      surprise sleep end`),
  },
  modals: mapOf({
    can: "can ca",
    could: "could coulda",
    may: "may",
    might: "might mighta",
    must: "must musta",
    ought: "ought oughta",
    shall: "shall sha",
    should: "should shoulda",
    will: "will wo 'll ll",
    would: "would 'd d woulda",
  }),
  semiModals: mapOf({
    "going to": "going gon gonna",
    "have to": "have has had haf got gotta",
    "about to": "about",
    "supposed to": "supposed",
    ought: "ought",
  }),
  weakModals: phrasesOf("can, could, have to"),
  auxiliaries: { perfect: "have", support: "do", copula: "be" },
  infinitive: "to",
  complementizer: "that",
  agentMarker: "by",
  subjectMarker: "for",
  genitives: setOf("of 's '"),
  conditions:
    phrasesOf(`if, unless, provided, provided that, providing, providing that, assuming, assuming that, supposing,
    suppose, in case, in the event, in the event that, on condition, on condition that, on the condition that,
    as long as, so long as, as if, as though, lest, whether`),
  interrogatives: setOf("whether if"),
  comparisons: phrasesOf("as if, as though, whether, whether or not, in case, lest"),
  complementMarkers: setOf("of from to about against for in with"),
  objectMarkers: setOf("from of for into"),
  requests: setOf("please pls plz kindly"),
  alternatives: setOf("or nor"),
  joiners: setOf("and"),
  contrasts: setOf("but yet"),
  pairings: setOf("respectively"),
  additives: setOf("also even"),
  relativePronouns: setOf("who whom which that"),
  lightVerbs: setOf("make take give have do get pay keep"),
  copulas: setOf("be become remain seem appear stay"),
  relators:
    setOf(`adjoin approach border complement comprise cost encircle equal exceed face fail fit follow involve marry
    match mean mirror outnumber outweigh overlap precede reflect resemble star succeed surround total undergo wed`),
  placePrepositions: setOf("in at on to into onto inside outside near under behind beside above"),
  collectivePrepositions: setOf("between among amongst"),
  titles: setOf(`actor actress admiral adviser ambassador analyst archbishop architect artist attorney author bishop
    captain cardinal ceo chairman chairwoman chancellor chief coach colonel commander commissioner composer congressman
    congresswoman councillor director economist editor emperor engineer executive founder gen. gov. governor historian
    journalist judge king lawyer leader lieutenant manager mayor minister officer owner pope premier president prince
    princess producer prof. professor prosecutor queen rep. representative researcher scientist secretary sen. senator
    sergeant singer spokesman spokesperson spokeswoman writer`),
  titleTails: setOf("general elect designate"),
  quantities:
    setOf(`% all any billion both bunch cent couple dozen each either enough few fifth half handful hundred little lot
    majority many million more most much neither none one percent plenty quarter remainder rest several some third thousand`),
  indefiniteQuantities:
    setOf(`amount array bit deal group host kind minority multitude number pair portion quantity range
    series sort string total type variety`),
  roughAmounts: setOf("fewer less more so"),
  dates: setOf(`${DAYS_AND_MONTHS} jan. feb. mar. apr. jun. jul. aug. sep. sept. oct. nov. dec.`),
  exemplifiers: phrasesOf("e.g., e.g, eg, for example, for instance"),
  habituals: setOf("used"),
  signOffs: setOf("best cheers greetings love regards thanks wishes yours"),
  signatures: SIGNATURES,
  clauseSignatures: CLAUSE_SIGNATURES,
  falsifiers: setOf(`wrongly wrongfully falsely mistakenly erroneously incorrectly false mistaken erroneous baseless
    unfounded groundless bogus debunked discredited disproven`),
  rebuttals: phrasesOf(`contradict, discredit, dismiss, rebut, reject, retract, fabricate, concoct, make up, laugh off,
    brush off, play down, quash, scotch, shoot down, throw out, absurd, baseless, bogus, fabricated, fake, false,
    groundless, inaccurate, incorrect, laughable, ludicrous, misleading, mistaken, preposterous, ridiculous, unfounded, untrue, wrong,
    fabrication, fallacy, falsehood, fiction, hoax, illusion, lie, misconception, myth, nonsense, rubbish`),
  claims: setOf(`accusation allegation assertion assumption belief charge claim concern contention fallacy falsehood
    fear fiction gossip hoax idea illusion impression legend lie misconception myth news nonsense notion perception report
    rumor rumour speculation story suggestion suspicion talk theory`),
  tellings: phrasesOf(`accept, advance, believe, bring, circulate, cite, commission, compile, concoct, create, deny,
    develop, discuss, draft, draw, express, file, find, form, get, give, have, hear, hold, invent, issue, lodge, make,
    make up, mention, offer, peddle, post, prepare, present, print, produce, promote, propose, publish, push, put forward,
    raise, reach, read, receive, release, repeat, report, review, see, send, share, spread, start, submit, support, teach,
    tell, test, use, voice, write`),
  contraries: setOf("contrary"),
  possibilities: setOf("way chance possibility likelihood evidence proof sign indication"),
  findings: setOf("detect find have identify know see"),
  difficulties: setOf("awkward cheap difficult easy expensive fun hard impossible pleasant simple tough tricky"),
  ranks: setOf("first second third fourth fifth next last only"),
  hindrances: setOf("bother difficulty hassle hesitation issue problem qualm trouble"),
  emphatics: mapOf({ enough: "commend emphasise emphasize praise recommend stress thank", more: "agree disagree" }),
  remoteModals: setOf("could"),
  standards: setOf("than"),
  compulsions: phrasesOf("help but, nothing but, nothing except"),
  hedges: phrasesOf(`alleged, any, anticipated, eventual, expected, future, hypothetical, imminent, impending, intended,
    likely, planned, possible, potential, probable, proposed, prospective, purported, rumored, rumoured, supposed,
    suspected, threatened, upcoming, all but, allegedly, almost, hopefully, maybe, nearly, perhaps, possibly,
    potentially, purportedly, supposedly`),
  scarcities: setOf("few hardly scarcely"),
  frontedScarcities: setOf("little"),
  freeChoices: setOf("any anyone anybody anything whoever whatever whichever"),
  futures: new Set(["tomorrow", ...[...NEXT].map((time) => `next ${time}`)]),
  outcomes: setOf("only"),
  precedences: setOf("before"),
  deadlines: phrasesOf("until, till, up until"),
  durations: setOf("continue hold keep last live remain stay survive wait"),
  endings: setOf("collapse die drown expire kill murder perish sink"),
  stoppers: setOf("abort block cancel defuse disarm extinguish foil halt intercept scrap stop thwart withdraw"),
  anaphors: setOf("he she it they"),
  ellipsis: {
    openers: setOf("so as neither nor"),
    markers: setOf("while whilst whereas although though"),
    adverbs: setOf("too also either actually certainly definitely eventually finally indeed really still yet"),
  },
  labels: LABELS,
  asides: setOf("allege assert believe claim fear hope imagine report say speculate state suspect think write"),
  attributions: phrasesOf("according to, per"),
  excessives: setOf("too"),
  definites: setOf("the this that these those"),
  slurredVerbs: mapOf({ do: "du", give: "gim", go: "gon", have: "haf", let: "lem", try: "tryna", want: "wan" }),
  isRegularForm,
  isEnding,
  basesOf,
  rareBasesOf,
  isVerbSpelling,
  headsOf,
  spellingsOf,
  intendedBy,
  verbsOf,
};
