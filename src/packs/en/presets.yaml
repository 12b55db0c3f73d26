# The examples that `preset:` gives an intent. A language model wrote them.
"yes": ["yes", yeah, yep, yup, "y", ok, okay, alright, sure, of course, certainly, definitely, absolutely, correct,
  that's right, exactly, indeed, yes please, sounds good, that works for me, fine by me, I agree, why not, go for it,
  go on then, proceed, I confirm that, let's do that, yes I do, I would like that, not a problem, I don't mind,
  can't see any harm in it, mhm, affirmative, 👍, 👍🏻, 👍🏼, 👍🏽, 👍🏾, 👍🏿, 👌, ✅]
"no": ["no", nope, nah, "n", no thanks, no thank you, no way, not really, not now, not at all, of course not,
  certainly not, definitely not, never, please don't, don't do that, I'd rather not, I don't think so,
  I don't want that, that's wrong, that's not right, that is not okay with me, I disagree, maybe later, not this time,
  leave it, wait a moment, better not, no I do not, negative, 👎, 👎🏻, 👎🏼, 👎🏽, 👎🏾, 👎🏿, ❌]
cancel: [cancel, cancel that, cancel it, abort, stop, stop that, never mind, nevermind, forget it, forget about it,
  scratch that, call it off, I changed my mind, don't bother, quit, get me out of this, let's not go on with this]
help: [help, help me, I need help, can you help me, what can you do, how does this work, what are my options,
  show me the commands, I'm lost, I don't know what to do, what can I ask you, how do I use this, I'm confused]
repeat: [repeat, repeat that, say that again, come again, pardon, "sorry, what?", what did you say, I didn't catch that,
  one more time, could you say it once more, I didn't hear you, what was that, again please]
greet: [hello, hi, hey, hi there, hello there, hey there, hiya, howdy, good morning, good afternoon, good evening,
  greetings, yo, morning, 👋]
thanks: [thanks, thank you, thanks a lot, thank you so much, many thanks, cheers, much appreciated, I appreciate it,
  thx, ty, that was helpful, thanks for your help, you've been a great help, 🙏]
goodbye: [bye, goodbye, bye bye, see you, see you later, good night, talk to you later, I have to go, take care,
  farewell, that's all for today, have a nice day, catch you later]
human: [talk to a human, I want to speak to a person, get me a real person, agent, live agent please, operator,
  connect me to a representative, transfer me to customer service, is there someone I can talk to,
  I don't want to talk to a bot, put me through to your staff, can I speak with a manager, human please]
