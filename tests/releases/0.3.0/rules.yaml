version: 2
domains:
  deck:
    intents:
      alarm: {keywords: [man overboard]}
language:
  synonyms: [[cancel, scuttle]]
  plain_words: [blasted]
  word_order: {noun_first: false}
  word_forms: {elisions: [o]}
