# The words of a reply to a question. A language model wrote them.
# The longest entry at a word counts, so "no problem" is no "no". An entry may stand in several lists.

"yes": ["yes", "y", yeah, yea, yep, yup, yah, ya, aye, sure, of course, certainly, definitely, absolutely, affirmative,
  confirm, confirmed, i agree, agreed, approve, approved, go ahead, go on, go for it, go through with it, carry on,
  proceed, continue, do it, do that, do so, please do, i do, i am sure, i'm sure, for sure, sure thing, you bet,
  by all means, why not, make it so, 👍, ✅]
approvals: [ok, okay, okey, k, alright, all right, right, correct, exactly, precisely, indeed, true, accurate, fine, good,
  great, perfect, perfectly, excellent, wonderful, awesome, fantastic, terrific, brilliant, lovely, super, cool, nice,
  ideal, splendid, superb, acceptable, suitable, works, will work, would work, should work, that'll work, suits, will do,
  that'll do, deal, spot on, that's it, that is it, that's the one, you got it, you've got it, you have got it,
  i like it, i like that, i'd like that, i would like that, what i want, what i wanted, what i need, what i meant,
  no problem, not a problem, no objection, no objections, no changes, i don't mind, mhm, uh huh, 👌,
  the right one, i'm good with that, i am good with that, i'm fine with that, i am fine with that, i'm ok with that,
  i am ok with that, i'm okay with that, i am okay with that,
  # These are stalls too. They need a yes beside them to confirm a dangerous intent.
  it's fine, it's ok, it's okay, it's alright, yeah right]
"no": ["no", "n", nope, nah, negative, not, never, don't, do not, no way, rather not, better not, not really, not at all,
  of course not, i don't think so, i disagree, neither, none, nothing, something else, 👎, ❌]
cancels: [cancel, abort, stop, quit, exit, never mind, forget it, forget that, forget about it, call it off, leave it,
  drop it, skip it, skip that, don't bother, not now, not today, not this time, not anymore, not any more, maybe later,
  another time, some other time, start over, keep it, i give up, it doesn't matter, changed my mind, scratch that,
  on second thought, on second thoughts]
changes: [wrong, incorrect, mistake, not right, not correct, not quite, not exactly, isn't right, isn't correct, change,
  modify, edit, fix, different, other, instead, rather, actually, i mean, i meant, i said, make it, make that, should be,
  changed my mind, scratch that, on second thought, on second thoughts, another time, some other time,
  them all, all of them]
stalls: [wait, hold on, hang on, hold up, one moment, one second, one sec, one minute please, a moment, a sec,
  just a second, just a minute, wait a second, wait a minute, give me a second, give me a minute, hold on a second,
  hold on a minute, hang on a second, hang on a minute, not yet, let me check, let me see, let me look, let me think,
  let me ask, let me find, let me get back, let me double check, let me confirm, let me make sure, i'll check,
  i need to check, i have to check, i need to think, i need to ask, i need to confirm, checking, thinking, brb, hmm, hm,
  hmmm, maybe, perhaps, possibly, probably, i guess, i suppose, i think so, not sure, unsure, not certain, don't know,
  do not know, dunno, idk, no idea, no clue, can't remember, don't remember, i forget, i forgot, it depends,
  i'll let you know, i will let you know, i'll tell you, i'll get back to you,
  good question, pardon, come again, repeat that, say that again, lol, 🤔,
  # These often mean "no, thanks".
  i'm good, i am good, i'm fine, i am fine, i'm ok, i am ok, i'm okay, i am okay, i'm alright, we're good, we're fine,
  it's fine, it's ok, it's okay, it's alright, yeah right]
padding: [please, pls, plz, kindly, thanks, thank you, thx, ty, cheers, a lot, so much, very much, many thanks,
  appreciate it, appreciated, for your help, for the help, oh, ah, um, uh, er, well, sorry, oops, hey, hi, hello,
  i, i'm, i'd, i'll, we, we're, we'd, me, us, you, you're, you've, my, it, it's, that, that's, that'll, that'd, this,
  those, these, them, they, the, a, an, all, everything, details, is, are, am, was, be, will, would, should, can, do,
  does, have, has, got, want, like, to, for, with, by, of, and, sounds, sound, looks, look, seems, seem, very, really,
  quite, just, so, pretty, totally, completely, entirely, much, now, then, let's, sir, madam, mate]
additions: [and, also, too, as well, plus, add, what about, how about, same for, the same for, now for, again for]
pointers: [it, them, there, that, this, those, these]
repeats: [same, again]
positions:
  - [first, 1st, one, first one, 1st one, number one, option one, former]
  - [second, 2nd, two, second one, 2nd one, latter]
  - [third, 3rd, three, third one, 3rd one]
last: [last, last one]

# What stands around a value.
namings: [is, it's, that's, name's, are, was, would be, will be, should be, called, named, titled, entitled, labelled,
  labeled, call it, name it, title it, label it, make it, make that, i mean, i meant, i said, goes by, known as]
frames: [name, title, label, one, ones, option, number, thing, something, anything, somewhere, someplace, someone, person,
  people, persons, guy, recipient, friend, place, location, spot, area, city, town, region, destination, address, date,
  day, time, amount, total, want, wanted, wants, need, needs, like, love, prefer, wish, hope, hoping, think, thinking of,
  thinking about, thought, believe, guess, plan, planning, interested, looking, look, search, searching, find, check,
  try, trying, see, use, using, go, going, get, getting, take, make, making, set, put, pick, choose, select, give, send,
  sending, book, reserve, reservation, booking, schedule, switch, move, update, keep, stick, say, heard, located, near,
  nearby, around, close to, based, live, living, stay, staying, leave, leaving, depart, departing, arrive, arriving,
  head, heading, headed, travel, traveling, travelling, available, possible, preferably, ideally, specifically, particular,
  best, better, favorite, favourite, new, course, but]
text_frames: [say, saying, just say, it should say, it should read, it says, tell him, tell her, tell them,
  tell him that, tell her that, tell them that]
text_slots: [message, text, body, note, comment, content, description, reason, query, question, feedback, subject]
name_openers: [new, city, town, best, place]
joiners: [the, of, and, de, del, la, le, el, da, di, du, van, von, der, al]
