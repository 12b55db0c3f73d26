# English word lists, written by a language model. docs/languages.md says what each is for.

word_forms:
  endings: [s, es, e, ed, ing, ings, "y", ies, ied, ion, ions, ate, ates, ated, ating, ation, ations, ment, "'s"]
  past_endings: [ed]
  gerund_endings: [ing]
  plural_endings: [s]
  false_endings: [eed, thing]
  other_spellings: {"n't": nt}

connectors: [and, but, plus, also, so, as well as, instead, although, though, however]
sequencers: [then, after that, afterwards, after which, and next, and finally, and lastly, and also,
  in addition, additionally, meanwhile, while you're at it, on top of that]
alternatives: [or, nor]
subordinators: [if, when, whenever, unless, since, because, while, once, before, after, until, as,
  in, on, at, for, with, from, by, during, according to, given, assuming, regarding]
abbreviations: [mr, mrs, ms, dr, prof, st, vs, etc, approx, "no", nr, inc, ltd, jr, sr, dept, ave, mt]

fillers: [hi, hey, hello, ok, okay, oh, um, uh, hmm, well, anyway, anyways, actually, now, just,
  really, seriously, honestly, basically, btw, by the way, first, firstly, next, finally, lastly,
  maybe, perhaps, quickly, "yes", yeah, yep, "no", nope, sorry, thanks, thank you, alright, wait, ever,
  again, definitely, absolutely, certainly, simply, right now, for now, this time, from now on,
  i said, i told you, whatever you do, make sure you, be sure you, excuse me, good morning,
  today, tonight, tomorrow, go ahead and,
  make sure that you, guys, folks, dude, bro, mate, buddy, bot, urgent, important, for the love of god,
  for goodness sake, for heaven's sake, for god's sake]
courtesies: [please, pls, plz, kindly]
requests: [can you, could you, would you, will you, won't you, can u, could u, would u, can we,
  could we, shall we, would you mind, do you mind, mind, are you able to, would you be able to,
  is it possible for you to, would it be possible to, do you think you could, do you think you can,
  any chance, is there any chance, i wonder if you could, i was wondering if you could,
  i was hoping, i'm hoping, i hope you can, why don't you, why not, how about, what about,
  can i get, can i have, can i see, could i get, could i have, could i see, may i, do you have a,
  have you got a, got a, got any, i want, i wanna, i need, i would like, i'd like, id like,
  i would love, i'd love, id love, i'd prefer, i would prefer, i'd rather, i would rather,
  i'd appreciate, i would appreciate, i could use, i'll need, i will need, i wish, i'm dying to,
  i really want, i really need, i'd really like, i'd really love, i just want, i just need,
  i also want, i also need, i'd also like, i must, i have to, i've got to, i gotta,
  we want, we need, we'd like, we would like, we should, you should, you must, you need to,
  you have to, you can, you could, it would be great, it would be nice, it'd be great, it'd be nice,
  let's, lets, let us, let me, want, wanna, need, would love, would like, time to, it's time to, feel free to,
  would you be so kind as to, i request]

prohibitions: [don't, do not, never, no need to, no need for, there's no need to, there is no need to,
  there's no need for, there is no need for, i don't want you to, i do not want you to,
  i don't need you to, i do not need you to, we don't want you to, we don't need you to,
  i never want you to, i no longer want you to, i no longer need you to,
  you don't need to, you do not need to, you don't have to, you do not have to, you needn't,
  you shouldn't, you should not, you should never, you mustn't, you must not, you must never,
  we shouldn't, we should not, we should never, we mustn't, we must not, we must never, we don't need to,
  can you just not, could you just not, can you maybe not, could you maybe not, could you perhaps not,
  can we not, could we not, will you not, please not, nobody should, i forbid you to,
  you may not, you'd better not, better not, best not, let's not, lets not, let us not,
  can you not, could you not, would you not, can you please not, could you please not,
  would you please not, would you mind not, i'd rather you didn't, i would rather you didn't,
  i'd rather you not, i would rather you not, i'd prefer you didn't, i'd prefer you not,
  i'd prefer if you didn't, i would prefer you didn't, i want you not to, i told you not to,
  i asked you not to, try not to, make sure not to, be sure not to, remember not to,
  be careful not to, refrain from, under no circumstances, on no account, don't you dare, don't you ever,
  you are not allowed to, you're not allowed to, you are not to, you ought not to, you oughtn't to,
  you better not, promise you won't, promise not to, promise me you won't, make sure to not,
  there's no reason to, at no point, in no case]
# After these, "don't" either urges or is a statement that lacks its subject.
not_prohibitions: [forget, let me forget, let us forget, let me miss, hesitate, fail to, know, understand,
  think, believe, remember, recall, recognize, recognise, have, want, wanna, need, like, see, care,
  mind, feel, seem, get it, get why, get how, been, heard, you, i, we, they]
deferrals: [remind me to, remind me that, remind me about, remind me of, remind us to, remind me in,
  remind me at, remind me on, remind me tomorrow, remind me later, remind me tonight, remind me next,
  reminder to, reminder that, reminder about, reminder for, remember to, remember that,
  me forget, note that, mind that, nudge me to, ping me to, alert me to, notify me to]
times: [today, tonight, tomorrow, later, morning, afternoon, evening, night, noon, midnight, week,
  weekend, month, year, minutes, hour, hours, days, weeks, am, pm, o'clock, monday, tuesday,
  wednesday, thursday, friday, saturday, sunday]

questions: [what, what's, whats, what're, what'd, who, who's, whos, whom, whose, which, where, where's,
  wheres, when, when's, whens, how, how's, hows, how'd, any idea, i wonder, i was wondering,
  tell me how, explain how, show me how to,
  do i, do you, do we, do they, have i, have you, have we, have they, don't you, don't i]
explanations: [why, why's, why'd, how come, what made you, for what reason, explain why, tell me why,
  can you explain why, could you explain why, can you tell me why, could you tell me why]
confirmations: ["yes", yeah, yep, yup, sure, ok, okay, alright, all right, right, correct, exactly,
  indeed, agreed, confirm, confirmed, i confirm, i agree, go ahead, do it, go for it, proceed,
  of course, absolutely, definitely, certainly, sounds good, that's right, that is right,
  that's correct, that is correct, that's it, that's fine, that works, fine, "no", nope, nah,
  no thanks, no thank you, not really, that's wrong]
compliments: [thanks for, thank you for, cheers for, nice, lovely, great, cool, awesome, beautiful, amazing]

verbs: [accept, activate, add, adjust, alert, allow, analyse, analyze, answer, apply, approve, archive,
  arrange, ask, assign, attach, back up, begin, block, book, bring, browse, build, buy, calculate, call,
  cancel, capture, change, charge, check, choose, clean, clear, click, close, compare, compile, compute,
  configure, confirm, connect, contact, continue, convert, copy, count, create, cut, deactivate,
  decline, decrease, define, delete, deliver, deploy, describe, dial, dim, disable, disconnect, display,
  do, download, draft, draw, drop, edit, email, empty, enable, end, erase, execute, explain, export,
  fetch, figure out, fill, film, find, finish, fix, flip, forget, format, forward, freeze, generate, get,
  gimme, give, go, grab, help, hide, hold, identify, import, increase, inform, initialise, initialize,
  insert, inspect, install, invite, jot, keep, kill, launch, leave, let, list, load, locate, lock, log,
  look, lower, mail, make, mark, memorise, memorize, merge, message, modify, move, mute, name, navigate,
  note, notify, nudge, open, order, pause, pay, phone, pick, ping, place, plan, play, post, prepare, print,
  provide, publish, pull, purchase, push, put, raise, read, reboot, rebuild, recall, recommend, record,
  reduce, refresh, refund, register, reload, remember, remind, remove, rename, renew, repeat, replace,
  reply, report, request, reschedule, reserve, reset, restart, restore, resume, retrieve, return, review,
  roll, run, save, say, scale, scan, schedule, search, see, select, sell, send, set, share, shoot, show,
  shut, sign, skip, snap, sort, speak, spell, start, stop, store, submit, subscribe, suggest, summarise,
  summarize, switch, sync, take, talk, teach, tell, test, text, toggle, track, transfer, translate, try,
  turn, undo, uninstall, unlock, unmute, unsubscribe, update, upgrade, upload, use, verify, view, wake,
  watch, wipe, withdraw, write,
  avoid, destroy, discard, purge, revoke, shred, terminate, trash, truncate, overwrite, prune, flush,
  unmount, disarm, rm, scrap, reimburse, discontinue, retract, abort, consolidate, combine]
auxiliaries: [am, is, are, was, were, does, did, has, had, can, could, will, would, shall, should, may,
  might, must, isn't, aren't, wasn't, weren't, doesn't, didn't, hasn't, haven't, hadn't, can't, cannot,
  couldn't, won't, wouldn't, shouldn't]
past_forms: [ate, became, began, bought, broke, brought, built, came, caught, chose, drew, drove, fell,
  felt, forgot, found, gave, got, gotten, grew, heard, held, kept, knew, lost, made, meant, met, paid,
  ran, said, sat, saw, seen, sent, slept, sold, spent, spoke, stood, taken, thought, told, took,
  understood, went, woke, won, wrote]
subjects: [i, i'm, im, i've, ive, i'll, i'd, we, we're, we've, we'll, you, you're, youre, you've, you'll,
  he, he's, she, she's, it, it's, they, they're, they've, that's, thats, there, there's, theres,
  someone, somebody, everyone, everybody, nobody, what a, what an]
objects: [me, us, him, her, them, it]
determiners: [a, an, the, my, your, our, his, their, its, this, that, these, those, some, any, every,
  each, another, all]
stop_words: [about, above, across, be, been, being, below, between, both, called, do, don't, down, have,
  here, into, like, many, mine, more, most, much, myself, named, not, of, off, only, onto, other, out,
  over, own, same, such, than, through, to, too, under, up, very, via, within, without, yourself]

# Small words with a part of their own.
speakers: [me, us]
demonstratives: [that, this]
indefinites: [a, an, another, some, all, any]
hypotheticals: [if]
negators: [not]
refusals: ["no"]
necessities: [needed, necessary]
restrictors: [just, only, rather]
emphases: [even,
  under any circumstances, in any case, at all]
urgings: [forget, let, hesitate, fail]
avoiders: [avoid, without, instead of, rather than]
serial_verbs: [go, try, come]

# More of what forbids.
replacers: [instead of, rather than]
stoppers: [stop, quit, cease]
endings: [stop, quit, cease, halt, abort, pause, end, cancel, disable, deactivate, "off", unsubscribe, opt out,
  no more, mute, silence, block]
hedges: [i think, i think that, i believe, i guess, i feel, i reckon, i said that, note that, remember,
  remember that]
intransitive_verbs: [show, go, load, open, close, display, update, sync, start, stop, play, run, print,
  download, upload, connect, get, take, make, keep, save, change, scan, refresh, see, look, count,
  apply, transfer, charge, say, tell, give, let, allow, accept, help]

respellings: {"don;t": don't, "don,t": don't, 'don"t': don't, don t: don't, do't: don't, d'ont: don't, do'nt: don't,
  dont': don't, dnt: don't, dn't: don't, dotn: don't, dno't: don't, donot: do not, do nto: do not, nevr: never,
  nevermind: never mind, nvm: never mind, "tl;dr": tldr}

# The parts of a request.
conjunctions: [and, plus, as well as]
particles: ["on", "off", up, down, out, back, away]
prepositions: [of, to, into, onto, about, in, "on", at, for, with, from, by, inside, under, over, via,
  through, except, without, than, like, between]
relatives: [that, which, who, where, whose, named, called, containing, matching]
pronouns: [it, them]
infinitives: [to, not to]
complementisers: [that, saying, which says]
relay_verbs: [tell, ask, text, message, email, remind, instruct, warn, notify, inform, write, jot down]
relays: [remind me, remind us, reminder, reminders, ping me, nudge me, alert me, notify me, me forget,
  a note, a task, a todo, a memo, a script, a function, a program, a message, an email, a text]
notings: [remember that, note that, note down that, mind that, write down that]
lookups: [search, search for, search the web for, search online for, search the internet for, google,
  look up, research]
how_tos: [how to, how do i, how do you, how can i, ways to, a way to]
text_verbs: [proofread, proof read, summarize, summarise, sum up, tldr, translate, rewrite, rephrase,
  paraphrase, reword, shorten, simplify, spellcheck, review, critique, edit, correct, classify,
  categorize, categorise, analyse, analyze, refactor, debug, transcribe, reply to, respond to]
text_nouns: [text, email, message, paragraph, sentence, article, essay, letter, post, passage, excerpt,
  transcript, draft, code, snippet, script, function, query, traceback, grammar, spelling, typos,
  wording, summary]
pointers: [these, the following, below, the above]
retractions: [no wait, wait no, oh wait, never mind, actually no, actually never mind, no actually,
  scratch that, strike that, cancel that, forget that, forget it, ignore that, disregard that,
  just kidding, only joking, jk, on second thought, on second thoughts, i changed my mind, hold on no,
  no stop, no thanks]
undoing_verbs: [cancel, delete, remove, undo, revert, clear, erase, dismiss, discard, scrap, end,
  unset, call off, get rid of]
making_verbs: [set, create, add, book, schedule, reserve, make, start, order, place, send, remind]

# What counts as asking for a dangerous intent. All else only mentions it.
direct_requests: [can you, could you, would you, will you, can u, could u, would u, can we, could we,
  would you mind, do you mind, would you be able to, are you able to, do you think you could,
  i wonder if you could, i was wondering if you could, i want you to, i need you to, i'd like you to,
  i would like you to, we want you to, we need you to, i want to, i wanna, i need to, i'd like to,
  i would like to, id like to, we want to, we need to, we'd like to, we have to, i want, i need,
  i'd like, i would like, can i get, can i have, you can, you may, you should, you must, you need to,
  you have to, we should, let's, lets, let us, time to, it's time to, need to, want to, help me,
  help me to, try to, feel free to, go ahead, make sure to, be sure to, remember to, don't forget to,
  do not forget to, do me a favor and, do me a favour and, i'm asking you to, i wish to, i have to,
  i've got to, i gotta, i must, i'll have to, i'm going to have to, i'm gonna have to, i'd love to, i just want to,
  i just need to, i really want to, i really need to, i also want to, i also need to, i'd also like to, we would like to,
  i've decided to, i have decided to, we've decided to, i'm ready to, i'm writing to, i am writing to, would like to, wanna,
  we want, we need, we'd like, we would like, could i get, could i have, need, want, gotta,
  would you be so kind as to, i request]
permissions: [can i, could i, may i, am i able to, am i allowed to, is it possible to, would it be possible to,
  is there a way to, is there any way to, is there a way i can, is there any way i can, any way to, any chance,
  any chance you could, any chance you can, is there any chance you could, how do i, how can i, how would i,
  where do i, where can i, is it too late to, why don't you, how about, shall we, i wonder if i could,
  i was wondering if i could, i was hoping to, i'm looking to, i'm trying to, i think i want to, i'm thinking of,
  i'm thinking about]
wishes: [i want, i need, i'd like, id like, i would like, we want, we need, we'd like, we would like, can i get,
  can i have, could i get, could i have, need, want, get, have]
passives: [needs to be, need to be, has to be, have to be, must be, needs, to be]
manners: [permanently, completely, immediately, force, forcibly, forcefully, recursively, quietly,
  totally, fully, asap]
light_verbs: [do, run, perform, execute, start, initiate, trigger, go, sudo, use, make, issue, process]
informing_verbs: [explain, describe, define, show, tell, teach, list, find, check, see, search, look,
  google, ask, say, write, translate, spell, remind, remember, note, log, record, compare, test,
  simulate, preview, pretend, wait, hold, skip, prevent, avoid, forbid, stop, cancel, undo, revert,
  recover, restore, keep, leave, warn, notify, alert, consider, think, plan, schedule,
  reopen, reinstate, renew, resume]
conditions: [if, unless, whenever, in case, provided, providing, as long as, as soon as, assuming,
  only when, otherwise, or else, whether]
time_conditions: [when, once, after, before, until, till, while]
politenesses: [if you can, if you could, if you would, if you will, if you please, if possible,
  if you don't mind, if that's ok, if that's okay, when you can, when you get a chance,
  when you have a moment, when you have time, when you're ready, as soon as possible,
  as soon as you can]
reports: [say, says, said, saying, wrote, writes, written, told, tells, asked, asks, typed, types,
  shouted, suggested, suggests, claims, reads, according to, quote, example, such as, e g]
suppositions: [suppose, supposing, imagine, pretend, hypothetically, theoretically, in theory, what if,
  let's say]
doubts: [not, "no", none, nothing, never, neither, nor, don't, maybe, perhaps, possibly, probably,
  myself, ourselves, failed, fails, failing, works, worked, means, meaning, vs, versus, error, errors,
  syntax, dry run, lol, unable]
amendments: [i mean, i meant, sorry i meant, or rather, make that]
denials: [not, never, no longer, isn't, aren't, wasn't, weren't, ain't, don't, doesn't, didn't]
past_times: [yesterday, ago, already, earlier, last night, last week, last month, last year]

# What narrows a request, and what does not.
places: [in, inside, at, "on", of]
reasons: [because, since, as, so, cause, cos, coz, cuz, bc, so that]
presents: [now, right now, today, right away, straight away, effective immediately, immediately, at once, asap]
plain_words: [current, last, latest, recent, previous, old, new, whole, entire, existing, upcoming, next, pending, active,
  main, damn, stupid, bloody, little, full, total, good, account, app, system, behalf, end, file, record, moment, hurry,
  general, case, advance, fact, mistake, bit, thing, stuff, one, ones, back, again]
synonyms:
  - [delete, remove, get rid of, trash, discard, rm]
  - [delete, erase, wipe, purge, destroy]
  - [cancel, terminate, end, discontinue, call off, scrap, retract, abort, void]
  - [close, shut, shut down]
  - [send, sent, transfer, wire]
  - [pay, paid, settle]
  - [buy, bought, purchase]
  - [refund, reimburse]
  - [restart, reboot]
  - [merge, combine, consolidate]
  - [unlock, unlatch, unbolt]
  - [block, freeze, frozen]
  - [disable, deactivate, turn off, switch off, shut off]
  - [enable, activate, turn on, switch on]
  - [subscription, membership, plan]
  - [order, purchase]
  - [appointment, booking, reservation]
  - [meeting, event]
  - [folder, directory]
  - [email, mail, message]
  - [account, profile]
aspects: [name, header, footer, title, line, extension, permission, attribute, property, properties,
  setting, preference, history, log, label, tag, comment, icon, shortcut, link, button, option, command,
  statement, policy, lock, password, code, notification, alert, warning, picture, photo, border, column,
  index, content, feature, page, tutorial, documentation, docs]
quantifiers: [all of, both of, each of, every one of, both, the rest of]
partitives: [of, from, in, inside]
separating_verbs: [remove, take, drop]
sources: [from, out of, off of]

# Asking how things stand is not asking to change them.
state_questions: [how many, how long, is the, is my, is our, is it still, is any, are the, are my, are our, are any,
  are all, was the, was my, were the, were my, has the, has my, has anyone, has someone, have i, did i,
  did we, did you, did someone, did somebody, did anyone, who, what are my, do i have, have i got]
switching_verbs: [turn, switch, put, lock, unlock, open, close, shut, enable, disable, activate,
  deactivate, mute, unmute, arm, disarm, secure, engage, stop, pause]

# What the model reads a phrase without.
greetings: [hi, hey, hello, hi there, hey there, hello there, good morning, good afternoon, good evening, excuse me,
  um, uh]
polite_openers: [please, pls, plz, kindly, can you, could you, would you, will you, can u, could u, would u]
polite_endings: [please, pls, plz, thanks, thank you, thx]

# Refusing a value.
excluders: [not, "no", except, except for, except in, excluding, without, instead of, rather than,
  other than, apart from, but not, anything but, all but, everything but]

# The `calibrated` scorer holds texts apart that take opposite sides here. Verbs count in any regular form.
opposites:
  power:
    these: ["on", start, activate, enable, unpause, resume, begin, continue]
    those: ["off", stop, deactivate, disable, pause, halt]
  amount:
    these: [up, increase, raise, higher, louder, brighter, brighten, warmer, faster, extend, boost]
    those: [down, decrease, lower, reduce, quieter, softer, dimmer, dim, cooler, colder, slower, shorten]
  order:
    these: [next, forward, skip]
    those: [previous, backward, backwards, rewind]
  existence:
    these: [set, create, add, book, schedule, reserve]
    those: [cancel, delete, remove, clear, erase, subtract]
  opening:
    these: [open]
    those: [close, shut]
reversible_verbs: [archive, assign, block, check, connect, flag, follow, freeze, hide, install,
  link, load, lock, mount, mute, pack, pair, pin, plug, publish, register, select, share, subscribe, zip]
reversing_prefixes: [un, de, dis]
