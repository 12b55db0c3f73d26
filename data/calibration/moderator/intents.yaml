intents:
  ban_user:
    dangerous: true
    examples: [ban @user, ban this guy for spamming, permanently ban him, give @troll a ban, block this user from the server for good]
    slots:
      user: '@(\w+)'
  kick_user:
    dangerous: true
    examples: [kick @user, kick him from the server, boot this person, throw @sam out]
    slots:
      user: '@(\w+)'
  purge_messages:
    dangerous: true
    examples: [delete the last 50 messages, purge this channel, clear the chat, remove all messages from @user]
    slots:
      count: {type: number}
  mute_user:
    examples: [mute @user for 10 minutes, timeout this person, silence him for an hour, stop @alex from talking]
    slots:
      length: {type: duration}
  warn_user:
    examples: [warn @user, give him a warning, issue a strike for swearing, send a warning about spam]
  user_history:
    examples: [show warnings for @user, what's this member's record, has he been in trouble before, list infractions]
  give_role:
    examples: [give @user the helper role, make her a moderator, assign me the artist role, add the VIP role to @kim]
    slots:
      role: {values: {moderator: [mod, moderator], helper: [helper], artist: [artist], vip: [vip]}}
  slowmode:
    examples: [turn on slow mode, set slowmode to 30 seconds, slow the chat down, limit how often people can post]
  lock_channel:
    examples: [lock this channel, make general read only, lock down the chat, stop everyone from posting here]
  show_rules:
    examples: [what are the rules, show server rules, post the guidelines, is self promotion allowed]
  report_user:
    examples: [I want to report someone, this user is harassing me, report @user to the mods, someone is sending scam DMs]
  server_stats:
    examples: [how many members do we have, server stats, how many people are online, show server activity]
out_of_scope: [lol, anyone up for a game, good night everyone]
