import { mapOf, phrasesOf, type Signature } from "../grammar.ts";

/** Verbs, adjectives and nouns that take a clause or an event, by what they imply of it. */
export const SIGNATURES: Map<string, Signature> = mapOf<Signature>(
  {
    "++": `know, realize, realise, regret, discover, learn, notice, recognize, recognise, admit, acknowledge, concede,
    confess, reveal, disclose, forget, remember, recall, understand, appreciate, resent, enjoy, aware, glad, happy,
    sorry, sad, proud, surprised, pleased, lucky, grateful, fact, thank, thanks, apologize, apologise, condemn, praise,
    punish, convict, criticize, criticise, welcome, celebrate, mourn, survive, stop, quit, cease, finish, continue,
    keep, resume, surprise that, wonder that, can believe, could believe, occur that, dawn that`,
    "+-": `manage, remember to, bother, dare, happen, get, succeed, begin, start, proceed, come, turn, end, use to,
    able, let, have, take place, occur, complete, launch, conduct, perform, true, guilty of, case that`,
    "+?": `force, compel, oblige, cause, make, lead, persuade, convince, induce, help, enable, see, hear, watch, catch,
    find, show, prove, confirm, demonstrate, establish, verify, warrant that, corroborate, substantiate, ensure, witness, spend, choose, clear, obvious, evident, evidence, proof,
    sign that, indication, guilty to`,
    "-+": `fail, neglect, forget to, omit, avoid, refrain, refrain from, abstain, abstain from, unable, failure, inability,
    escape, false, untrue, innocent of, doubt that, dispute that, denying that`,
    "-?": `refuse, decline, deny, prevent, stop from, keep from, block, bar, ban, forbid, prohibit, dissuade, discourage,
    deter, avert, foil, thwart, cancel, abandon, scrap, postpone, pretend, doubt, dispute, refute, disprove, refusal,
    denial, impossible, unlikely, unwilling, reluctant, unfit to, rule out, call off, acquit, save from, protect from,
    lie about, lie that, myth, hoax, falsehood, misconception, fallacy, illusion, delusion, nonsense,
    debunk, decide against, opt against, incapable of, put off,
    hold off, back out, back out of, opt out, opt out of, talk out of, exonerate, restrain from, negative for,
    free of, absence, lack, vote against, advise against, argue against, warn against, caution against,
    recommend against, campaign against, rule against, little to`,
    "?+": "hesitate, wonder, choice but to, option but to, alternative but to",
    "?-": "try, attempt, struggle, strive, allow, permit, chance, opportunity, effort, capable of, reason to",
    "??": `want, wish, hope, plan, intend, aim, seek, expect, need, promise, threaten, offer, propose, suggest, recommend,
    urge, ask, order, request, demand, require, tell to, advise, invite, encourage, agree to, decide to, vow, pledge,
    prepare, consider, contemplate, imagine, dream, fear, worry, risk, predict, forecast, anticipate, await,
    schedule, know to, like to, love to, prefer, accuse, allege, claim, suspect, charge, likely, possible, ready, willing, eager,
    intention, possibility, proposal, threat, rumor, rumour, allegation, call for, accusation, belief, idea, notion,
    theory, assumption, suggestion, speculation, suspicion, mean to, motion to, bid to, petition to, application to,
    vote for, vote on, campaign for, push for, lobby for, argue for, design to, decision to, vote to, desire, intent to,
    willingness to, anxious to, determined to, volunteer to, undertake to, quest to, campaign to, fight to, push to, sue to,
    conspire to, conspiracy to, plot to, instruct to, command to, direct to, exhort to, pressure to, task to, wait to,
    authorize to, authorise to, authority to, permission to, right to, power to, freedom to, free to, potential to,
    capacity to, obligation to, duty to, responsibility to, committed to, necessary to, essential to, goal to,
    likelihood, probability, act like, behave like, speculate, stipulate, postulate, bet that, afraid that`,
    report: `say, tell, report, state, announce, add, explain, note, write, argue, insist, maintain, assert,
    declare, testify, warn, think, believe, feel, guess, suppose, assume, estimate, seem, appear, mean, indicate,
    sure, certain, confident`,
  },
  phrasesOf,
);

/** What stands before a colon in a fact check or a report of a fault. "Wrong:" and "Aim:" as often open a fact. */
export const LABELS: Map<string, Signature> = mapOf<Signature>(
  {
    "-?": `myth, the myth, common myth, misconception, common misconception, false, false claim, fake, fake news, fiction,
    hoax, lie, debunked`,
    "??": `claim, the claim, allegation, the allegation, accusation, rumor, rumour, speculation, hypothesis, assumption,
    prediction, proposal, suggestion, todo, expected, expected behavior, expected behaviour,
    expected result, expected results, expected output, unconfirmed, unverified`,
  },
  phrasesOf,
);

/** These imply so much only of a clause with a participle. One who "missed hitting the post" did not hit it, but a missed meeting was held. */
export const CLAUSE_SIGNATURES: Map<string, Signature> = mapOf<Signature>(
  {
    "++": "help",
    "+?": "remember, recall, recollect, help with, help in",
    "-+": "shy from, shy away from, away from, shrink from, flinch from, balk at, hold from, hold back from, desist from",
    "-?": `miss, miss out on, resist, skip, dodge, evade, shun, forgo, forego, delay, defer, spare, pass on, pass up,
    back away from, draw back from, pull back from, step back from, walk away from, stay away from, keep away from,
    rule out of, give up on, get out of, wriggle out of, weasel out of, chicken out of, pull out of, bail on, withdraw from,
    excuse from, exempt from, exclude from, disqualify from, debar from, preclude from, enjoin from, suspend from,
    hinder from, inhibit from, immune from, clear of, short of, close to, near to, far from, shy of, inch of`,
    "??": `think of, think about, verge of, brink of, toy with, flirt with, look into, look forward to, count on,
    interested in, keen on, intent on, afraid of, feel like, fancy, envisage, envision, commit to, danger of, aim at, plan on,
    interest in, goal of, aim of, hope of, prospect of, favor, favour, oppose, weigh, mull, ponder,
    thought of`,
  },
  phrasesOf,
);
